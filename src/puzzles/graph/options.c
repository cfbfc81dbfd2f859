#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/rules.h"

#include <glib/gi18n.h>

char *graph_name_here(const Position *position)
{
    return g_strdup(graph_name(graph_rules(position)->graph, graph_current(position)));
}

static Position *set_start(const Position *position, const char *name, GError **error)
{
    g_autoptr(Graph) graph = graph_of(position);
    return graph_choose_end(graph, &graph->start, name, error) ? graph_position_new(graph) : NULL;
}

static char *get_goal(const Position *position)
{
    return graph_goal_names(graph_rules(position)->graph);
}

static Position *set_goal(const Position *position, const char *name, GError **error)
{
    g_autoptr(Graph) graph = graph_of(position);
    graph_clear_goals(graph);
    return graph_add_named_goals(graph, name, error) ? graph_position_new(graph) : NULL;
}

static const OptionChoice edge_choices[] = {
    [FALSE] = {"undirected", N_("Undirected")},
    [TRUE] = {"directed", N_("Directed")},
    {0},
};

static char *get_edges(const Position *position)
{
    return g_strdup(edge_choices[graph_rules(position)->graph->directed].id);
}

static Position *set_edges(const Position *position, const char *value, GError **error)
{
    g_autoptr(Graph) graph = graph_of(position);
    guint directed = FALSE;
    if (!option_read_choice(&graph_options[GRAPH_EDGES], value, &directed, error))
        return NULL;
    if ((gboolean)directed != graph->directed && !graph_set_directed(graph, directed, error))
        return NULL;
    return graph_position_new(graph);
}

static gboolean has_edges(const Position *position)
{
    return graph_rules(position)->graph->edges->len > 0;
}

static const OptionChoice decimal_choices[] = {
    {"point", N_("Decimal Point")},
    {"comma", N_("Decimal Comma")},
    {0},
};

static const OptionChoice first_line_choices[] = {
    {"counts", N_("Counts")},
    {"edge", N_("An Edge")},
    {0},
};

static const OptionChoice table_choices[] = {
    {"matrix", N_("Adjacency Matrix")},
    {"edges", N_("Edge List")},
    {0},
};

static const OptionChoice zero_choices[] = {
    {"no-edge", N_("0 Is No Edge")},
    {"cost", N_("0 Is a Cost")},
    {0},
};

const PuzzleOption graph_options[] = {
    [GRAPH_START] = {"start", N_("Start node"), N_("The node to start from (S)"), "NAME",
                     OPTION_TEXT, .get = graph_name_here, .get_custom = graph_name_here,
                     .set = set_start, .is_left_out = option_is_in_text},
    [GRAPH_GOAL] = {"goal", N_("Goal node"), N_("The node to reach (G)"), "NAME", OPTION_TEXT,
                    .get = get_goal, .get_custom = get_goal, .set = set_goal,
                    .is_left_out = option_is_in_text},
    [GRAPH_EDGES] = {"edges", N_("Edges"),
                     N_("Whether edges go both ways, or only the way they were written"),
                     "undirected|directed", OPTION_CHOICE, .choices = edge_choices,
                     .get = get_edges, .set = set_edges, .is_left_out = has_edges},
    {"decimal", N_("Decimal mark"), N_("The decimal mark, for a number such as 1,200 or 1.200"),
     "point|comma", OPTION_CHOICE, .choices = decimal_choices},
    {"cost-column", N_("Cost column"), N_("The column of an edge list that has the costs"), "NAME",
     .kind = OPTION_TEXT},
    {"first-line", N_("First line"),
     N_("Whether an edge list’s first two numbers count the nodes and edges"), "counts|edge",
     OPTION_CHOICE, .choices = first_line_choices},
    {"table", N_("Table"), N_("What a small square of numbers is"), "matrix|edges", OPTION_CHOICE,
     .choices = table_choices},
    {"zero", N_("Zero"), N_("What 0 means in an adjacency matrix"), "no-edge|cost", OPTION_CHOICE,
     .choices = zero_choices},
    {0},
};
