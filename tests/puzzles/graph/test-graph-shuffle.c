/* The exercises that Shuffle makes, checked by listing every path. */
#include "puzzle/seeded-shuffle.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/layout.h"
#include "support/fixtures.h"

#include <math.h>

#define SEEDS 500

static Position *exercise(guint32 seed)
{
    g_autoptr(Position) given = graph_create(NULL, NULL, NULL);
    return position_shuffle_by_seed(given, seed, NULL);
}

/* A summary of all the simple paths from a node to the goal. */
typedef struct {
    Cost least_cost;
    guint cheapest_count;
    guint cheapest_length;
    guint least_length;
} Paths;

static void list_paths(const Graph *graph, NodeId node, guint visited, Cost cost, Paths *paths)
{
    guint length = (guint)__builtin_popcount(visited);
    if (graph_node(graph, node)->is_goal) {
        if (cost < paths->least_cost)
            *paths = (Paths){cost, 0, length, paths->least_length};
        paths->cheapest_count += cost == paths->least_cost;
        paths->least_length = MIN(paths->least_length, length);
        return;
    }
    for (guint id = 0; id < graph->edges->len; id++) {
        const Edge *edge = graph_edge(graph, id);
        NodeId next = edge->from == node ? edge->to : edge->from;
        if ((edge->from == node || edge->to == node) && (visited & 1U << next) == 0)
            list_paths(graph, next, visited | 1U << node, cost + edge->cost, paths);
    }
}

static Paths paths_from(const Graph *graph, NodeId node)
{
    Paths paths = {INFINITY, .least_length = G_MAXUINT};
    list_paths(graph, node, 0, 0, &paths);
    return paths;
}

static void test_figures_are_small_and_h_is_sound(void)
{
    guint sizes[9] = {0};
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Position) start = exercise(seed);
        const Graph *graph = graph_rules(start)->graph;
        g_assert_true(graph->nodes->len >= 6 && graph->nodes->len <= 8);
        sizes[graph->nodes->len]++;
        for (guint id = 0; id < graph->nodes->len; id++) {
            const Node *node = graph_node(graph, id);
            Cost distance = paths_from(graph, (NodeId)id).least_cost;
            g_assert_true(g_regex_match_simple("^[A-GS]$", node->name, 0, 0));
            g_assert_true(isfinite(distance) && node->estimate <= distance);
            g_assert_true(node->estimate == floor(node->estimate));
            g_assert_cmpint(node->estimate == 0, ==, node->is_goal);
        }
        for (guint id = 0; id < graph->edges->len; id++) {
            const Edge *edge = graph_edge(graph, id);
            g_assert_true(edge->cost == floor(edge->cost) && edge->cost >= 1 && edge->cost <= 9);
            g_assert_cmpfloat(fabs(graph_node(graph, edge->from)->estimate -
                                   graph_node(graph, edge->to)->estimate),
                              <=, edge->cost);
        }
    }
    g_assert_true(sizes[6] > 0 && sizes[7] > 0 && sizes[8] > 0);
}

static Place along(Place from, Place to, double share)
{
    return (Place){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static double distance_to_edge(const Place *places, const Edge *edge, Place point)
{
    double least = INFINITY;
    for (guint i = 0; i <= 32; i++)
        least = fmin(least,
                     place_distance(point, along(places[edge->from], places[edge->to], i / 32.0)));
    return least;
}

/* Edges that cross, or that leave a node at a sharp angle, come close away from their ends. */
static void assert_edge_is_clear(const Graph *graph, const Place *places, const Edge *edge)
{
    for (guint node = 0; node < graph->nodes->len; node++)
        if (node != edge->from && node != edge->to)
            g_assert_cmpfloat(distance_to_edge(places, edge, places[node]), >, 0.25);
    for (guint id = 0; id < graph->edges->len; id++)
        for (guint i = 4; graph_edge(graph, id) != edge && i <= 12; i++)
            g_assert_cmpfloat(
                distance_to_edge(places, graph_edge(graph, id),
                                 along(places[edge->from], places[edge->to], i / 16.0)),
                >, 0.06);
}

static void test_layouts_are_clear(void)
{
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Position) start = exercise(seed);
        const Graph *graph = graph_rules(start)->graph;
        g_assert_nonnull(start->layout);
        const Place *places = (const void *)start->layout->data;
        for (guint a = 0; a < graph->nodes->len; a++)
            for (guint b = 0; b < a; b++)
                g_assert_cmpfloat(place_distance(places[a], places[b]), >, 0.45);
        for (guint id = 0; id < graph->edges->len; id++)
            assert_edge_is_clear(graph, places, graph_edge(graph, id));
    }
}

static Answer *traced(const Position *start, const char *strategy, const char *settings)
{
    Query query = query_of(start, strategy, settings);
    query.options.traced = TRUE;
    return answer_find(start, &query, NULL);
}

static char *order_of(const Answer *answer)
{
    GString *order = g_string_new(NULL);
    for (Instant step = 1; step <= trace_length(answer->result.trace); step++)
        if (step_is_visit(trace_step(answer->result.trace, step)->kind)) {
            g_autoptr(Position) position = answer_traced_position(answer, step);
            g_string_append(order,
                            graph_name(graph_rules(position)->graph, graph_current(position)));
        }
    return g_string_free(order, FALSE);
}

static void test_strategies_disagree(void)
{
    enum { BFS, DFS, UCS, GREEDY, ASTAR, COMPARED };
    static const char *const ids[COMPARED] = {"bfs", "dfs", "ucs", "greedy", "astar"};
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Position) start = exercise(seed);
        g_autoptr(GPtrArray) held = g_ptr_array_new_with_free_func((GDestroyNotify)answer_unref);
        g_autoptr(GHashTable) orders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        Paths paths = paths_from(graph_rules(start)->graph, graph_current(start));
        const Answer *answers[COMPARED];

        for (guint i = 0; i < COMPARED; i++) {
            g_ptr_array_add(held, traced(start, ids[i], ""));
            answers[i] = held->pdata[i];
            g_assert_true(answer_is_solved(answers[i]));
            g_assert_true(g_hash_table_add(orders, order_of(answers[i])));
        }
        g_assert_cmpuint(paths.cheapest_count, ==, 1);
        g_assert_cmpuint(paths.cheapest_length, >, paths.least_length);
        g_assert_cmpuint(answer_length(answers[BFS]), ==, paths.least_length);
        g_assert_cmpuint(answer_length(answers[DFS]), >, paths.least_length);
        g_assert_cmpfloat(answer_cost(answers[UCS]), ==, paths.least_cost);
        g_assert_cmpfloat(answer_cost(answers[ASTAR]), ==, paths.least_cost);
        g_assert_cmpfloat(answer_cost(answers[GREEDY]), >, paths.least_cost);
        g_assert_cmpuint(answers[ASTAR]->result.stats.expanded, <,
                         answers[UCS]->result.stats.expanded);
    }
}

static void assert_same_order(const Position *start, const char *strategy, const char *settings)
{
    g_autoptr(Answer) usual = traced(start, strategy, "");
    g_autoptr(Answer) other = traced(start, strategy, settings);
    g_autofree char *usual_order = order_of(usual);
    g_autofree char *other_order = order_of(other);
    g_assert_cmpstr(usual_order, ==, other_order);
}

static void test_conventions_do_not_matter(void)
{
    static const char *const queued[] = {"ucs", "greedy", "astar"};
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Position) start = exercise(seed);
        assert_same_order(start, "bfs", "order=name");
        assert_same_order(start, "dfs", "order=name");
        assert_same_order(start, "astar", "reopen=no");
        for (gsize i = 0; i < G_N_ELEMENTS(queued); i++) {
            assert_same_order(start, queued[i], "ties=older");
            assert_same_order(start, queued[i], "ties=newer");
        }
    }
}

static void test_neighbours_are_alphabetical(void)
{
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Position) start = exercise(seed);
        const GraphRules *rules = graph_rules(start);
        const Graph *graph = rules->graph;
        const Adjacency *ways = &rules->forward;
        for (guint node = 0; node < graph->nodes->len; node++)
            for (guint i = ways->first[node] + 1; i < ways->first[node + 1]; i++)
                g_assert_cmpstr(graph_name(graph, move_target(graph, ways->moves[i - 1])), <,
                                graph_name(graph, move_target(graph, ways->moves[i])));
    }
}

static void test_each_seed_has_its_own_graph(void)
{
    g_autoptr(GHashTable) texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Position) start = exercise(seed);
        g_autoptr(Position) again = position_shuffle_by_seed(start, seed, NULL);
        g_assert_true(position_equal(start, again) && position_same_layout(start, again));
        g_assert_true(g_hash_table_add(texts, graph_write(start)));
    }
}

/* Sheets that have been handed out depend on this. */
static void test_a_seed_never_changes(void)
{
    g_autoptr(Position) start = exercise(0);
    assert_position(start, "A-B:9 S-A:6 B-C:1 B-D:6 B-E:1 C-E:7 S-C:3 D-E:9 D-G:7 E-G:9 "
                           "h(A)=12 h(B)=5 h(C)=6 h(D)=7 h(E)=4 h(S)=7");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/graph-shuffle/figures-are-small-and-h-is-sound",
                    test_figures_are_small_and_h_is_sound);
    g_test_add_func("/graph-shuffle/layouts-are-clear", test_layouts_are_clear);
    g_test_add_func("/graph-shuffle/strategies-disagree", test_strategies_disagree);
    g_test_add_func("/graph-shuffle/conventions-do-not-matter", test_conventions_do_not_matter);
    g_test_add_func("/graph-shuffle/each-seed-has-its-own-graph", test_each_seed_has_its_own_graph);
    g_test_add_func("/graph-shuffle/a-seed-never-changes", test_a_seed_never_changes);
    g_test_add_func("/graph-shuffle/neighbours-are-alphabetical", test_neighbours_are_alphabetical);
    return g_test_run();
}
