/* The textbook strategies on seeded random graphs, against Floyd and Warshall's distances. */
#include "search/memory-budget.h"
#include "search/strategy.h"

#include <math.h>

enum { NODES = 24, ROUNDS = 300 };

typedef struct {
    Cost edge[NODES][NODES]; /* 0: none. */
    Cost distance[NODES][NODES];
    Cost estimate[NODES];
    guint8 goal;
} Graph;

static guint node_of(const void *state)
{
    return *(const guint8 *)state;
}

static guint moves(const void *rules, const void *state, Move *found)
{
    guint count = 0;
    for (Move to = 0; to < NODES; to++)
        if (((const Graph *)rules)->edge[node_of(state)][to] > 0)
            found[count++] = to;
    return count;
}

static void apply(G_GNUC_UNUSED const void *rules, G_GNUC_UNUSED const void *state, Move move,
                  void *next)
{
    *(guint8 *)next = (guint8)move;
}

static gboolean is_goal(const void *rules, const void *state)
{
    return node_of(state) == ((const Graph *)rules)->goal;
}

static Cost cost(const void *rules, const void *state, Move move)
{
    return ((const Graph *)rules)->edge[node_of(state)][move];
}

static Cost estimate(const void *rules, const void *state)
{
    return ((const Graph *)rules)->estimate[node_of(state)];
}

static const Heuristic heuristic = {.admissible = TRUE, .estimate = estimate};

static void find_distances(Graph *graph)
{
    for (guint a = 0; a < NODES; a++)
        for (guint b = 0; b < NODES; b++)
            graph->distance[a][b] = a == b                  ? 0
                                    : graph->edge[a][b] > 0 ? graph->edge[a][b]
                                                            : INFINITY;
    for (guint via = 0; via < NODES; via++)
        for (guint a = 0; a < NODES; a++)
            for (guint b = 0; b < NODES; b++)
                graph->distance[a][b] =
                    MIN(graph->distance[a][b], graph->distance[a][via] + graph->distance[via][b]);
}

/* Its estimates are admissible and, being random, inconsistent. */
static Graph random_graph(GRand *random, gint32 dearest)
{
    Graph graph = {.goal = (guint8)g_rand_int_range(random, 0, NODES)};
    for (guint i = 0; i < NODES + 4; i++) {
        gint32 a = g_rand_int_range(random, 0, NODES), b = g_rand_int_range(random, 0, NODES);
        graph.edge[a][b] = graph.edge[b][a] = g_rand_int_range(random, 1, dearest + 1);
    }
    find_distances(&graph);
    for (guint node = 0; node < NODES; node++)
        graph.estimate[node] =
            floor(g_rand_double(random) * MIN(graph.distance[node][graph.goal], 9));
    return graph;
}

static guint count_reachable(const Graph *graph)
{
    guint count = 0;
    for (guint node = 0; node < NODES; node++)
        count += graph->distance[0][node] < INFINITY;
    return count;
}

static void check_path(const Graph *graph, const SearchResult *result)
{
    guint at = 0;
    Cost total = 0;
    for (guint step = 0; step < result->moves->len; step++) {
        Move to = g_array_index(result->moves, Move, step);
        g_assert_cmpfloat(graph->edge[at][to], >, 0);
        total += graph->edge[at][to];
        at = to;
    }
    g_assert_cmpuint(at, ==, graph->goal);
    if (result->optimal)
        g_assert_cmpfloat(total, ==, graph->distance[0][graph->goal]);
}

static void test_random_graphs(const void *data)
{
    const Strategy *strategy = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    guint solved = 0;

    for (guint round = 0; round < ROUNDS; round++) {
        gboolean weighted = round % 2;
        Graph graph = random_graph(random, weighted ? 9 : 1);
        PathProblem problem = {
            .space = {&graph, 1, NODES, TRUE, moves, apply},
            .is_goal = is_goal,
            .cost = weighted ? cost : NULL,
            .default_heuristic = &heuristic,
        };
        g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
        strategy_run(strategy, &problem, &(guint8){0}, search);

        if (isinf(graph.distance[0][graph.goal])) {
            g_assert_cmpint(search->result.status, ==, SEARCH_UNSOLVABLE);
            if (strategy != &strategy_idastar)
                g_assert_cmpuint(search->result.reachable, ==, count_reachable(&graph));
            continue;
        }
        g_assert_cmpint(search->result.status, ==, SEARCH_SOLVED);
        g_assert_cmpint(search->result.optimal, ==, !weighted || strategy->informed);
        check_path(&graph, &search->result);
        solved++;
    }
    g_assert_cmpuint(solved, >, ROUNDS / 2);
    g_assert_cmpuint(solved, <, ROUNDS);
    g_assert_cmpuint(memory_budget_used(), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const Strategy *const *strategy = textbook_strategies; *strategy != NULL; strategy++) {
        g_autofree char *path = g_strconcat("/strategies/random-graphs/", (*strategy)->id, NULL);
        g_test_add_data_func(path, *strategy, test_random_graphs);
    }
    return g_test_run();
}
