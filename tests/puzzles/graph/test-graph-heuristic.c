/* The check of a graph's h values, and the textbook's examples. */
#include "puzzles/graph/examples.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/rules.h"
#include "support/fixtures.h"

#define NODES 5
#define FAR 1000

static Position *graph(const char *text)
{
    return position_of(&graph_puzzle, text, NULL, NULL);
}

static void test_the_fault_is_named(void)
{
    static const char *const rows[][2] = {
        {"S-A A-G", NULL},
        {"S-A h(A)=3", NULL},
        {ROMANIA, "h is admissible and consistent"},
        {INCONSISTENT_GRAPH, "h is admissible but not consistent: on A→B, 4 > 1 + 0"},
        {"S>A:1 A>G:4 h(A)=4", "h is admissible and consistent"},
        {"S-A:1 A-G:4 h(A)=4", "h is admissible but not consistent: on A→S, 4 > 1 + 0"},
        {"S-G:9 S-A:1 S-B:2 h(S)=5",
         "h is admissible but not consistent: on S→A, 5 > 1 + 0 (and on 1 more edge)"},
        {"S>G:5 S>A:1 h(S)=5 h(A)=3", "h is admissible but not consistent: on S→A, 5 > 1 + 3"},
        {"S>G:1 h(G)=2", "h is neither admissible nor consistent: at G, 2 > the true cost 0"},
        {"S>G:9 S>H:2 h(S)=5 goal=G,H",
         "h is not admissible: at S, 5 > the true cost 2. Nor is it consistent: on S→H, 5 > 2 + 0"},
        {"S>A:0.7 A>G:0.1 h(S)=0.8 h(A)=0.1", "h is admissible and consistent"},
        {"S-S:0 S-G:1 h(S)=1", "h is admissible and consistent"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Position) start = graph(rows[i][0]);
        g_autoptr(Diagnosis) diagnosis = diagnosis_new(start);
        g_assert_cmpstr(diagnosis->heuristic.summary, ==, rows[i][1]);
    }
}

/* The oracle is Floyd and Warshall's algorithm. h is consistent just when it is 0 at the goals and
 * falls by no more than the distance between any two nodes. The goals are A and B. */
static void test_random_graphs(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint verdicts[3] = {0};
    for (guint round = 0; round < 1000; round++) {
        g_autoptr(GString) text = g_string_new("start=E goal=A goal=B");
        int distance[NODES][NODES], h[NODES];
        for (int a = 0; a < NODES; a++) {
            h[a] = a == 0 ? 0 : a == 1 ? round % 10 == 0 : g_rand_int_range(random, 1, 5);
            g_string_append_printf(text, " (%c) h(%c)=%d", 'A' + a, 'A' + a, h[a]);
            for (int b = 0; b < NODES; b++)
                distance[a][b] = a == b ? 0 : FAR;
        }
        for (guint edge = 0; edge < 5; edge++) {
            int a = g_rand_int_range(random, 0, NODES), b = g_rand_int_range(random, 0, NODES);
            int cost = g_rand_int_range(random, 0, 7);
            gboolean directed = g_rand_boolean(random);
            g_string_append_printf(text, " %c%c%c:%d", 'A' + a, directed ? '>' : '-', 'A' + b,
                                   cost);
            distance[a][b] = MIN(distance[a][b], cost);
            distance[b][a] = MIN(distance[b][a], directed ? FAR : cost);
        }
        for (int via = 0; via < NODES; via++)
            for (int a = 0; a < NODES; a++)
                for (int b = 0; b < NODES; b++)
                    distance[a][b] = MIN(distance[a][b], distance[a][via] + distance[via][b]);
        gboolean admissible = TRUE, consistent = h[1] == 0;
        for (int a = 0; a < NODES; a++) {
            admissible &= h[a] <= MIN(distance[a][0], distance[a][1]);
            for (int b = 0; b < NODES; b++)
                consistent &= h[a] - h[b] <= distance[a][b];
        }

        g_autoptr(Position) start = graph(text->str);
        g_autoptr(Diagnosis) diagnosis = diagnosis_new(start);
        g_assert_cmpint(diagnosis->heuristic.admissible, ==, admissible);
        g_assert_cmpint(diagnosis->heuristic.consistent, ==, consistent);
        g_assert_cmpint(position_problem(start)->default_heuristic->admissible, ==, admissible);
        g_assert_cmpint(position_problem(start)->default_heuristic->consistent, ==, consistent);
        verdicts[admissible + consistent]++;
    }
    g_assert_true(verdicts[0] > 0 && verdicts[1] > 0 && verdicts[2] > 0);
}

static void assert_search(const char *text, const char *strategy, const char *visits, Cost cost)
{
    g_autoptr(Position) start = graph(text);
    Query query = query_of(start, strategy, "");
    query.options.traced = TRUE;
    g_autoptr(Answer) answer = answer_find(start, &query, NULL);
    g_autoptr(GString) order = g_string_new(NULL);

    for (Instant step = 1; step <= trace_length(answer->result.trace); step++)
        if (step_is_visit(trace_step(answer->result.trace, step)->kind)) {
            g_autoptr(Position) position = answer_traced_position(answer, step);
            g_autofree char *name = graph_name_here(position);
            g_string_append_printf(order, " %s", name);
        }
    g_assert_cmpstr(g_strchug(order->str), ==, visits);
    g_assert_cmpfloat(answer_cost(answer), ==, cost);
    g_assert_nonnull(start->layout);
}

static void test_published_results(void)
{
    assert_search(ROMANIA, "astar", "Arad Sibiu Rimnicu Fagaras Pitesti Bucharest", 418);
    assert_search(ROMANIA, "greedy", "Arad Sibiu Fagaras Bucharest", 450);
    assert_search(INCONSISTENT_GRAPH, "astar", "S B A B G", 5);
    assert_search(LETTERED_TREE, "bfs", "A B C D E F G H I J K L M N O", 3);
    assert_search(LETTERED_TREE, "dfs", "A B D H I E J K C F L M G N O", 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/graph-heuristic/the-fault-is-named", test_the_fault_is_named);
    g_test_add_func("/graph-heuristic/random-graphs", test_random_graphs);
    g_test_add_func("/graph-heuristic/published-results", test_published_results);
    return g_test_run();
}
