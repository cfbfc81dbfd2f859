/* Each guarantee holds on seeded random graphs, and each one that is withheld has a
 * counterexample. */
#include "puzzle/answer/comparison.h"
#include "puzzle/answer/guarantees.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/hanoi/hanoi.h"
#include "support/fixtures.h"
#include "support/oracle.h"

#include <math.h>
#include <string.h>

enum { NODES = 6, GOAL = NODES - 1, EDGES = 10, ROUNDS = 300, NODE_LIMIT = 4000 };
static const char names[NODES + 1] = "SABCDG";

typedef struct {
    GString *text;
    Cost distance[NODES][NODES];
} Sample;

/* Floyd and Warshall's algorithm. */
static void close_distances(Cost distance[NODES][NODES])
{
    for (guint via = 0; via < NODES; via++)
        for (guint a = 0; a < NODES; a++)
            for (guint b = 0; b < NODES; b++)
                distance[a][b] = MIN(distance[a][b], distance[a][via] + distance[via][b]);
}

static void add_edges(Sample *sample, GRand *random, gboolean directed, int least, int most)
{
    for (guint i = 0; i < EDGES; i++) {
        int a = g_rand_int_range(random, 0, NODES), b = g_rand_int_range(random, 0, NODES);
        int cost = g_rand_int_range(random, least, most + 1);
        if (isfinite(sample->distance[a][b]))
            continue;
        g_string_append_printf(sample->text, "%c%c%c:%d ", names[a], directed ? '>' : '-', names[b],
                               cost);
        sample->distance[a][b] = cost;
        if (!directed)
            sample->distance[b][a] = cost;
    }
}

/* The graphs vary: directed or not, with equal, unequal or zero costs, and some overestimating. */
static Sample sample_new(GRand *random, guint round)
{
    Sample sample = {.text = g_string_new(NULL)};
    for (guint i = 0; i < NODES * NODES; i++)
        sample.distance[i / NODES][i % NODES] = i / NODES == i % NODES ? 0 : INFINITY;
    add_edges(&sample, random, round % 2 == 1, round % 3 < 2, round % 3 == 0 ? 1 : 3);
    close_distances(sample.distance);

    for (guint node = 0; node < GOAL; node++) {
        int most = round % 5 < 2 ? 6 : (int)MIN(sample.distance[node][GOAL], 6);
        if (strchr(sample.text->str, names[node]) != NULL)
            g_string_append_printf(sample.text, "h(%c)=%d ", names[node],
                                   g_rand_int_range(random, 0, most + 1));
    }
    return sample;
}

/* `refusals` maps each strategy's reason for a "no" to whether a run has borne it out. */
static void check(const Guarantee *guarantee, gboolean kept, const Query *query,
                  const Sample *sample, GHashTable *refusals)
{
    char *claim = g_strdup_printf("%s: %s", query->strategy->id, guarantee->reason);
    if (guarantee->holds && !kept)
        g_error("%s Yet it fails on %s", claim, sample->text->str);
    if (!guarantee->holds && (!kept || !g_hash_table_contains(refusals, claim)))
        g_hash_table_insert(refusals, claim, GINT_TO_POINTER(!kept));
    else
        g_free(claim);
}

static void try_options(const Sample *sample, const Position *start, const char *settings,
                        GHashTable *refusals)
{
    SearchOptions options = query_of(start, "bfs", settings).options;
    options.limits.nodes = NODE_LIMIT;
    g_autoptr(GArray) queries = comparison_queries(start, &options, &(SearchLimits){0});

    for (guint i = 0; i < queries->len; i++) {
        const Query *query = &g_array_index(queries, Query, i);
        Guarantees promised = guarantees_of(query, position_problem(start));
        g_autoptr(Answer) answer = answer_find(start, query, NULL);
        check(&promised.complete, answer_is_solved(answer), query, sample, refusals);
        if (!answer_is_solved(answer))
            continue;
        check(&promised.optimal, answer_cost(answer) == sample->distance[0][GOAL], query, sample,
              refusals);
        g_assert_cmpint(promised.optimal.holds, ==, answer->result.optimal);
    }
}

static void assert_witnessed(void *claim, void *witnessed, G_GNUC_UNUSED void *data)
{
    if (witnessed == NULL)
        g_error("%s Yet it never failed", (const char *)claim);
}

static void test_random_graphs(void)
{
    static const char *const settings[] = {
        NULL,
        "repeats=none",
        "repeats=parent",
        "repeats=path",
        "repeats=table",
        "order=reverse",
        "depth=2",
        "depth=2 repeats=none",
        "goal-test=generate",
        "find=all",
        "find=count repeats=none",
    };
    g_autoptr(GHashTable) refusals = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(4);

    for (guint round = 0; round < ROUNDS; round++) {
        Sample sample = sample_new(random, round);
        if (isfinite(sample.distance[0][GOAL])) {
            g_autoptr(Position) start = position_of(&graph_puzzle, sample.text->str, NULL, NULL);
            for (gsize i = 0; i < G_N_ELEMENTS(settings); i++)
                try_options(&sample, start, settings[i], refusals);
        }
        g_string_free(sample.text, TRUE);
    }
    g_assert_cmpuint(g_hash_table_size(refusals), >, 0);
    g_hash_table_foreach(refusals, assert_witnessed, NULL);
}

static Guarantees guaranteed_by(const Position *start, const char *strategy, const char *settings)
{
    Query query = query_of(start, strategy, settings);
    return guarantees_of(&query, position_problem(start));
}

/* The table in any textbook. */
static void test_textbook_cases(void)
{
    static const struct {
        const char *graph, *strategy, *settings;
        gboolean complete, optimal;
    } cases[] = {
        {"S-A A-G", "bfs", "repeats=none goal-test=generate", TRUE, TRUE},
        {"S-A:2 A-G:2", "iddfs", "repeats=none", TRUE, TRUE},
        {"S-A:2 A-G:1", "frontier", NULL, TRUE, FALSE},
        {"S-A A-G", "bfs", "depth=5", FALSE, TRUE},
        {"S-A A-G", "ucs", "depth=1", TRUE, TRUE},
        {"S-A A-G", "dfs", NULL, TRUE, FALSE},
        {"S-A A-G", "dfs", "repeats=parent", FALSE, FALSE},
        {"S-A A-G", "dfs", "repeats=none find=all", TRUE, FALSE},
        {"S-A A-G", "greedy", "repeats=none", FALSE, FALSE},
        {"S-A:1 A-G:2", "ucs", "repeats=none", TRUE, TRUE},
        {"S-A:0 A-G:2", "ucs", "repeats=none", FALSE, TRUE},
        {"S-A:0 A-G:2", "idastar", NULL, TRUE, TRUE},
        {"S-A:0 A-G:2", "bidirectional", "repeats=none", TRUE, TRUE},
        {"S-A A-G h(A)=2", "astar", NULL, TRUE, FALSE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Position) start = position_of(&graph_puzzle, cases[i].graph, NULL, NULL);
        Guarantees promised = guaranteed_by(start, cases[i].strategy, cases[i].settings);
        g_test_message("%s on %s", cases[i].strategy, cases[i].graph);
        g_assert_cmpint(promised.complete.holds, ==, cases[i].complete);
        g_assert_cmpint(promised.optimal.holds, ==, cases[i].optimal);
    }
}

static void test_row_by_row(void)
{
    g_autoptr(Oracle) oracle = oracle_new("012345678", 3);
    g_autoptr(Position) start = sliding(CLASSROOM, "blank-first");
    g_autoptr(Answer) answer = solve(start, "constructive", NULL);
    Guarantees promised = guaranteed_by(start, "constructive", "depth=3 repeats=none");

    g_assert_true(promised.complete.holds);
    g_assert_false(promised.optimal.holds);
    g_assert_cmpuint(answer_length(answer), >, oracle_find(oracle, "536871204")->distance);
}

/* How many of some random starts recursion solves in more moves than breadth-first search. */
static guint count_detours(const char *settings, gboolean optimal)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(Position) usual = position_of(&hanoi_puzzle, NULL, settings, NULL);
    guint detours = 0;

    g_assert_cmpint(guaranteed_by(usual, "recursive", NULL).optimal.holds, ==, optimal);
    for (guint round = 0; round < 100; round++) {
        g_autoptr(Position) start = hanoi_puzzle.shuffle(usual, random);
        g_autoptr(Answer) recursion = solve(start, "recursive", NULL);
        g_autoptr(Answer) shortest = solve(start, "bfs", NULL);
        detours += answer_length(recursion) > answer_length(shortest);
    }
    return detours;
}

static void test_recursion(void)
{
    g_assert_cmpuint(count_detours("disks=6 pegs=3", TRUE), ==, 0);
    g_assert_cmpuint(count_detours("disks=6 pegs=4", FALSE), >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/guarantees/random-graphs", test_random_graphs);
    g_test_add_func("/guarantees/textbook-cases", test_textbook_cases);
    g_test_add_func("/guarantees/row-by-row", test_row_by_row);
    g_test_add_func("/guarantees/recursion", test_recursion);
    return g_test_run();
}
