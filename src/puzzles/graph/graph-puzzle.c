#include "puzzles/graph/graph-puzzle.h"

#include "puzzle/wording/report.h"
#include "puzzles/graph/examples.h"
#include "puzzles/graph/rules.h"

#include <glib/gi18n.h>

#define BINARY_TREE                                                                                \
    "1>2 1>3 2>4 2>5 3>6 3>7 4>8 4>9 5>10 5>11 6>12 6>13 7>14 7>15 start=1 goal=15 "               \
    "at(1)=8,0 at(2)=4,2 at(3)=12,2 at(4)=2,4 at(5)=6,4 at(6)=10,4 at(7)=14,4 "                    \
    "at(8)=1,6 at(9)=3,6 at(10)=5,6 at(11)=7,6 at(12)=9,6 at(13)=11,6 at(14)=13,6 at(15)=15,6"

/* The lake looks near the goal, but the way round it is long. */
#define LAKE_MAP                                                                                   \
    "Home-Mill:5 Home-Pier:4 Home-Farm:4 Mill-Pier:3 Mill-Ridge:4 Farm-Pier:3 Farm-Marsh:6 "       \
    "Pier-Island:3 Island-Castle:11 Ridge-Tower:3 Tower-Castle:4 Marsh-Castle:9 "                  \
    "h(Home)=12 h(Mill)=9 h(Pier)=8 h(Farm)=10 h(Ridge)=6 h(Island)=4 h(Marsh)=5 h(Tower)=3 "      \
    "start=Home goal=Castle at(Home)=0,2 at(Mill)=2.5,0 at(Pier)=4,2 at(Farm)=2.5,4 "              \
    "at(Ridge)=6.5,0 at(Island)=7.5,2 at(Marsh)=7.5,4 at(Tower)=10,0 at(Castle)=12,2"

#define TRAP                                                                                       \
    "S>A A>B B>C C>A C>D D>D S>E E>G G>E at(S)=0,1 at(A)=2,0 at(B)=4,0 at(C)=3,1 "                 \
    "at(D)=5.5,1 at(E)=2,2 at(G)=5,2"

static const Setting every_path[] = {{"find", "all"}, {0}};
static const Setting keeping_repeats[] = {{"repeats", "none"}, {"node-limit", "10000"}, {0}};

static const Example examples[] = {
    {N_("Classroom Graph"), CLASSROOM_GRAPH, NULL, NULL},
    {N_("Classroom Graph, Every Path"), CLASSROOM_GRAPH, every_path, "dfs"},
    {N_("Binary Tree"), BINARY_TREE, NULL, "bfs"},
    {N_("Binary Tree With Letters"), LETTERED_TREE, NULL, "dfs"},
    {N_("Romania"), ROMANIA, NULL, "astar"},
    {N_("A Map Where Greedy Goes Wrong"), LAKE_MAP, NULL, "greedy"},
    {N_("Admissible but Not Consistent"), INCONSISTENT_GRAPH, NULL, "astar"},
    {N_("A Loop That Traps Depth-First"), TRAP, keeping_repeats, "dfs"},
    {N_("Blank Sheet"), "(S) (G) at(S)=0,0 at(G)=1,0", NULL, NULL},
    {0},
};

static const char *name_part(const Position *position, guint part)
{
    const Graph *graph = graph_rules(position)->graph;
    return part < graph->nodes->len ? graph_node(graph, part)->name : NULL;
}

static char *describe_move(const Position *before, Move move)
{
    const Graph *graph = graph_rules(before)->graph;
    const char *from = graph_name(graph, move_source(graph, move));
    const char *to = graph_name(graph, move_target(graph, move));
    g_autofree char *cost = report_cost(graph_edge(graph, move_edge(move))->cost);
    if (position_problem(before)->cost == NULL)
        return g_strdup_printf("%s → %s", from, to);
    return g_strdup_printf(_("%s → %s, cost %s"), from, to, cost);
}

static void diagnose(const Position *position, Diagnosis *diagnosis)
{
    gboolean no_start = graph_current(position) == NO_NODE;
    gboolean no_goal = graph_count_goals(graph_rules(position)->graph) == 0;
    if (!no_goal && graph_rules(position)->has_estimates)
        diagnosis->heuristic = graph_check_heuristic(position);
    if (!no_start && !no_goal)
        return;
    diagnosis->verdict = VERDICT_ILLEGAL;
    diagnosis->fault = no_start ? _("No start") : _("No goal");
    diagnosis->reason = g_strdup(
        no_start && no_goal
            ? _("The graph has no start and no goal. Name them S and G, or select each and press S "
                "or G; on the command line, give --start and --goal.")
        : no_start ? _("The graph has no start. Name a node S, or select one and press S; on the "
                       "command line, give --start.")
                   : _("The graph has no goal. Name a node G, or select one and press G; on the "
                       "command line, give --goal."));
}

static void list_states(const Position *position, GArray *safe, G_GNUC_UNUSED GArray *unsafe)
{
    for (guint i = 0; i < graph_rules(position)->graph->nodes->len; i++) {
        NodeId node = (NodeId)i;
        g_array_append_val(safe, node);
    }
}

const Puzzle graph_puzzle = {
    .id = "graph",
    .title = N_("Graph"),
    .rules = N_("Find the cheapest path from the start to the goal."),
    .options = graph_options,
    .examples = examples,
    .lesson = &graph_lesson,
    .create = graph_create,
    .same_instance = graph_rules_equal,
    .describe_move = describe_move,
    .move_seconds = 0.9,
    .moves_a_token = TRUE,
    .shuffle = graph_shuffle,
    .diagnose = diagnose,
    .clear_instance = graph_rules_clear,
    .notation = {.read = graph_read,
                 .format = graph_write,
                 .format_board = graph_write_table,
                 .format_move = graph_write_move,
                 .legend = N_("S-A:2 is an edge of cost 2. S>A is one-way."),
                 .move_legend = N_("The edges taken:"),
                 .format_state = graph_name_here,
                 .recognises = graph_recognises},
    .import = {.is_slow = graph_reads_slowly, .read = graph_import},
    .layout = {.name_part = name_part, .arrange = graph_arrange},
    .solvers = {.automatic = &strategy_automatic},
    .path = {.list_states = list_states},
};
