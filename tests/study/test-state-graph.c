/* The whole state graph, against the reference values and graphs worked out by other means. */
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/hanoi/hanoi.h"
#include "puzzles/river/river.h"
#include "puzzles/sliding/sliding.h"
#include "study/state-graph/lanes.h"
#include "study/state-graph/trail.h"
#include "study/state-graph/words.h"
#include "support/fixtures.h"
#include "support/oracle.h"

#include <math.h>

static StateGraph *state_graph_of(const Puzzle *puzzle, const char *text, const char *settings)
{
    g_autoptr(Position) start = position_of(puzzle, text, settings, NULL);
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
    return state_graph_make(start, (StateScope){0}, search);
}

static char *name_of(const StateGraph *graph, guint state)
{
    g_autoptr(Position) position = state_graph_position(graph, state);
    return position_format_state(position);
}

/* The names of the states that have a flag of StateGraphState set, in breadth-first order. */
static void assert_flagged(const StateGraph *graph, gsize flag, const char *expected)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < graph->states->len; i++) {
        g_autofree char *name = name_of(graph, i);
        if (G_STRUCT_MEMBER(gboolean, state_graph_state(graph, i), flag))
            g_string_append_printf(names, "%s ", name);
    }
    g_assert_cmpstr(g_strchomp(names->str), ==, expected);
}

static void test_reference_counts(void)
{
    static const struct {
        const Puzzle *puzzle;
        const char *text, *settings;
        guint reachable, shortest;
    } cases[] = {
        {&missionaries_puzzle, "3,3,1", NULL, 16, 4},
        {&missionaries_puzzle, "4,4,1", NULL, 11, 0},
        {&missionaries_puzzle, "4,4,1", "boat=3", 22, 32},
        {&missionaries_puzzle, "5,5,1", "boat=3", 28, 25},
        {&couples_puzzle, NULL, NULL, 12, 2},
        {&couples_puzzle, NULL, "couples=3 rowers=anyone", 40, 486},
        {&farmer_puzzle, NULL, NULL, 10, 2},
        {&hanoi_puzzle, "AAA", NULL, 27, 1},
        {&hanoi_puzzle, "AAAAAA", NULL, 729, 1},
        {&graph_puzzle, "S-A S-B A-B A-C B-G", NULL, 5, 1},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(StateGraph) graph =
            state_graph_of(cases[i].puzzle, cases[i].text, cases[i].settings);
        g_assert_true(graph->complete);
        g_assert_cmpuint(graph->states->len, ==, cases[i].reachable);
        g_assert_cmpuint(graph->shortest_count, ==, cases[i].shortest);
    }
}

static void assert_size(const Puzzle *puzzle, const char *text, const char *settings,
                        const char *expected, gboolean drawn)
{
    g_autoptr(StateGraph) graph = state_graph_of(puzzle, text, settings);
    g_autofree char *size = state_graph_describe_size(graph);
    g_assert_cmpstr(size, ==, expected);
    g_assert_cmpint(graph->complete, ==, drawn);
}

static char *chain_of(guint nodes)
{
    GString *text = g_string_new("S-");
    for (guint i = 2; i < nodes; i++)
        g_string_append_printf(text, "n%u n%u-", i, i);
    return g_string_free(g_string_append(text, "G"), FALSE);
}

static void test_too_many_in_words(void)
{
    g_autoptr(StateGraph) graph = state_graph_of(&hanoi_puzzle, "AAAAAAA", NULL);
    g_autofree char *text = state_graph_describe_drawing(graph);
    g_assert_cmpstr(text, ==,
                    "2,187 states, all reachable. This view draws up to 750 states and 3,000 "
                    "moves. Choose a smaller puzzle in Set Up.");
}

static void test_sizes_in_words(void)
{
    g_autofree char *longest = chain_of(STATE_GRAPH_MOST_STATES);
    g_autofree char *too_long = chain_of(2000);
    assert_size(&missionaries_puzzle, "3,3,1", NULL,
                "32 states in all: 12 unsafe, 16 reachable, 4 neither", TRUE);
    assert_size(&farmer_puzzle, NULL, NULL, "16 states in all: 6 unsafe, 10 reachable", TRUE);
    assert_size(&sliding_puzzle, CLASSROOM, NULL, "Of 362,880 states, 181,440 can be reached",
                FALSE);
    assert_size(&sliding_puzzle, ENDLESS, NULL,
                "Of 20,922,789,888,000 states, 10,461,394,944,000 can be reached", FALSE);
    assert_size(&sliding_puzzle, NULL, "size=10x10",
                "Of 9.33×10¹⁵⁷ states, 4.67×10¹⁵⁷ can be reached", FALSE);
    assert_size(&hanoi_puzzle, "AAAAAAA", NULL, "2,187 states, all reachable", FALSE);
    assert_size(&graph_puzzle, longest, NULL, "750 reachable states", TRUE);
    assert_size(&graph_puzzle, too_long, NULL, "2,000 reachable states", FALSE);
}

static char *tiles_of(const StateGraph *graph, guint state)
{
    g_autofree char *name = name_of(graph, state);
    g_auto(GStrv) digits = g_strsplit_set(name, " /", -1);
    return g_strjoinv("", digits);
}

static gboolean one_slide_apart(const char *a, const char *b)
{
    int from = (int)(strchr(a, '0') - a), to = (int)(strchr(b, '0') - b);
    g_autofree char *slid = g_strdup(a);
    slid[from] = a[to];
    slid[to] = '0';
    return ABS(from / 3 - to / 3) + ABS(from % 3 - to % 3) == 1 && g_str_equal(slid, b);
}

static void test_five_puzzle_against_oracle(void)
{
    g_autoptr(StateGraph) graph = state_graph_of(&sliding_puzzle, "4 5 0/1 2 3", NULL);
    g_autoptr(Oracle) from_start = oracle_new("450123", 3);
    g_autoptr(Oracle) from_goal = oracle_new("123450", 3);
    g_autoptr(GHashTable) pairs = g_hash_table_new(NULL, NULL);

    g_assert_cmpuint(graph->states->len, ==, from_start->entries->len);
    g_assert_cmpuint(graph->shortest_count, ==, oracle_find(from_start, "123450")->ways);
    for (guint i = 0; i < graph->states->len; i++) {
        g_autofree char *tiles = tiles_of(graph, i);
        guint depth = oracle_find(from_start, tiles)->distance;
        g_assert_cmpuint(state_graph_state(graph, i)->depth, ==, depth);
        g_assert_cmpint(state_graph_state(graph, i)->on_shortest, ==,
                        depth + oracle_find(from_goal, tiles)->distance == 21);
    }
    /* The blank is in each of 6 cells in 60 states, and 7 pairs of cells are neighbours. */
    g_assert_cmpuint(graph->edges->len, ==, 420);
    for (guint i = 0; i < graph->edges->len; i++) {
        const StateGraphEdge *edge = state_graph_edge(graph, i);
        g_autofree char *from = tiles_of(graph, edge->from);
        g_autofree char *to = tiles_of(graph, edge->to);
        g_assert_true(edge->two_way && edge->from < edge->to && one_slide_apart(from, to));
        g_assert_true(g_hash_table_add(pairs, GUINT_TO_POINTER(edge->from * 360 + edge->to)));
        g_assert_cmpint(edge->on_shortest, ==,
                        oracle_find(from_start, from)->distance + 1 +
                                oracle_find(from_goal, to)->distance ==
                            21);
    }
}

static void test_beyond_the_goal(void)
{
    g_autoptr(StateGraph) river = state_graph_of(&missionaries_puzzle, "3,3,1", NULL);
    g_autoptr(StateGraph) graph = state_graph_of(&graph_puzzle, "S-G G-A G-B S-C C-D D-B", NULL);
    assert_flagged(river, offsetof(StateGraphState, beyond_goal), "0,1,1");
    assert_flagged(graph, offsetof(StateGraphState, beyond_goal), "A");
}

static void test_costs_and_directions(void)
{
    g_autoptr(StateGraph) graph =
        state_graph_of(&graph_puzzle, "S>G:9 S>A:1 A>B:1 B>A:2 B>G:3 S-C:1 G>C:1", NULL);
    guint one_way = 0, twins = 0;
    assert_flagged(graph, offsetof(StateGraphState, on_shortest), "S G A B");
    g_assert_cmpuint(graph->shortest_count, ==, 1);
    for (guint i = 0; i < graph->edges->len; i++) {
        const StateGraphEdge *edge = state_graph_edge(graph, i);
        one_way += !edge->two_way;
        twins += edge->twin;
        g_assert_false(edge->on_shortest && (edge->cost == 9 || edge->cost == 2));
    }
    g_assert_cmpuint(graph->edges->len, ==, 7);
    g_assert_cmpuint(one_way, ==, 6);
    g_assert_cmpuint(twins, ==, 1);
}

static void test_free_dead_end_is_no_solution(void)
{
    g_autoptr(StateGraph) graph = state_graph_of(&graph_puzzle, "S-A:0 A-B:0 S-G:1", NULL);
    g_autofree char *words = state_graph_describe_solutions(graph);
    assert_flagged(graph, offsetof(StateGraphState, on_shortest), "");
    g_assert_cmpstr(words, ==, "The solution that was found is marked.");
}

static void test_too_many_moves(void)
{
    g_autoptr(GString) text = g_string_new("S-n0 n1-G");
    for (guint a = 0; a < 80; a++)
        for (guint b = 0; b < a; b++)
            g_string_append_printf(text, " n%u-n%u", a, b);
    g_autoptr(StateGraph) graph = state_graph_of(&graph_puzzle, text->str, NULL);
    g_assert_false(graph->complete);
    g_assert_cmpfloat(graph->size.reachable, ==, 82);
}

/* A solution may take an edge in the opposite direction to the one in which it was found. */
static void test_trail_of_a_long_solution(void)
{
    g_autoptr(StateGraph) graph = state_graph_of(&hanoi_puzzle, "AAA", NULL);
    g_autoptr(Answer) answer = solve(graph->start, "dfs", NULL);
    g_autoptr(StateGraphTrail) trail = state_graph_trail_new(graph, answer);
    guint edges = 0;
    for (guint i = 0; i < graph->edges->len; i++) {
        const StateGraphEdge *edge = state_graph_edge(graph, i);
        edges += trail->edges[i] && trail->states[edge->from] && trail->states[edge->to];
    }
    g_assert_cmpuint(answer_length(answer), >, 7);
    g_assert_cmpuint(edges, ==, answer_length(answer));
}

static void test_triangle_joins_only_neighbours(void)
{
    g_autoptr(StateGraph) graph = state_graph_of(&hanoi_puzzle, "BCABCA", NULL);
    g_assert_false(graph->layered);
    g_assert_cmpuint(graph->edges->len, ==, 3 * (729 - 1) / 2);
    for (guint i = 0; i < graph->edges->len; i++) {
        Place a = state_graph_state(graph, state_graph_edge(graph, i)->from)->place;
        Place b = state_graph_state(graph, state_graph_edge(graph, i)->to)->place;
        g_assert_cmpfloat(fabs(a.x - b.x) + fabs(a.y - b.y) / 2, ==, 1);
    }
}

static void test_layers_are_untangled(void)
{
    g_autoptr(StateGraph) river = state_graph_of(&missionaries_puzzle, "3,3,1", NULL);
    g_autoptr(StateGraph) tangled =
        state_graph_of(&graph_puzzle, "S-A S-B S-C A-D B-E C-D D-G", NULL);
    g_autoptr(StateGraph) knot = state_graph_of(&graph_puzzle, "S-A S-B A-C A-G B-C B-G", NULL);
    g_assert_cmpuint(state_graph_count_crossings(river), ==, 0);
    g_assert_cmpuint(state_graph_count_crossings(tangled), ==, 0);
    g_assert_cmpuint(state_graph_count_crossings(knot), ==, 1);
}

static void test_stop(void)
{
    SearchMonitor monitor = {.cancelled = TRUE};
    g_autoptr(Position) start = position_of(&hanoi_puzzle, "AAAAAA", NULL, NULL);
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, &monitor);
    g_autoptr(StateGraph) graph = state_graph_make(start, (StateScope){0}, search);
    g_assert_false(graph->complete);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/state-graph/reference-counts", test_reference_counts);
    g_test_add_func("/state-graph/sizes-in-words", test_sizes_in_words);
    g_test_add_func("/state-graph/five-puzzle-against-oracle", test_five_puzzle_against_oracle);
    g_test_add_func("/state-graph/beyond-the-goal", test_beyond_the_goal);
    g_test_add_func("/state-graph/costs-and-directions", test_costs_and_directions);
    g_test_add_func("/state-graph/trail-of-a-long-solution", test_trail_of_a_long_solution);
    g_test_add_func("/state-graph/triangle-joins-only-neighbours",
                    test_triangle_joins_only_neighbours);
    g_test_add_func("/state-graph/layers-are-untangled", test_layers_are_untangled);
    g_test_add_func("/state-graph/stop", test_stop);
    g_test_add_func("/state-graph/free-dead-end-is-no-solution", test_free_dead_end_is_no_solution);
    g_test_add_func("/state-graph/too-many-moves", test_too_many_moves);
    g_test_add_func("/state-graph/too-many-in-words", test_too_many_in_words);
    return g_test_run();
}
