/* Graphs with several goals, against an oracle that walks every path. */
#include "contract/input-checks.h"
#include "puzzle/document/document.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/rules.h"
#include "support/fixtures.h"

#include <math.h>

enum { NODES = 7, GRAPHS = 300, NO_EDGE = -1 };

/* The nodes are named A, B, C and so on, so a position numbers them alike. A is the start. */
typedef struct {
    int costs[NODES][NODES];
    int estimates[NODES];
    gboolean goals[NODES];
    char *text;
} Sample;

/* What is known of the paths that have no loop, and end at the first goal that they meet. */
typedef struct {
    guint paths;
    double least_cost;
    guint cheapest_paths;
    double fewest_moves;
    guint shortest_paths;
} Truth;

static void add_random_edges(Sample *sample, GString *text, GRand *random)
{
    gboolean weighted = g_rand_boolean(random), has_arrows = g_rand_boolean(random);
    for (int a = 0; a < NODES; a++)
        for (int b = 0; b < a; b++) {
            if (g_rand_int_range(random, 0, 5) >= 2)
                continue;
            int cost = weighted ? g_rand_int_range(random, 0, 5) : 1;
            char sign = "-><"[has_arrows ? g_rand_int_range(random, 0, 3) : 0];
            sample->costs[a][b] = sign != '<' ? cost : NO_EDGE;
            sample->costs[b][a] = sign != '>' ? cost : NO_EDGE;
            g_string_append_printf(text, " %c%c%c:%d", 'A' + a, sign, 'A' + b, cost);
        }
}

static Sample random_sample(GRand *random)
{
    Sample sample = {0};
    GString *text = g_string_new("start=A");
    int most_estimate = g_rand_int_range(random, 0, 4), goal = g_rand_int_range(random, 1, NODES);

    for (int node = 0; node < NODES; node++) {
        for (int other = 0; other < NODES; other++)
            sample.costs[node][other] = NO_EDGE;
        sample.goals[node] = node == goal || g_rand_int_range(random, 0, node > 0 ? 4 : 30) == 0;
        if (!sample.goals[node])
            sample.estimates[node] = g_rand_int_range(random, 0, most_estimate + 1);
        g_string_append_printf(text, " (%c) h(%c)=%d", 'A' + node, 'A' + node,
                               sample.estimates[node]);
        if (sample.goals[node])
            g_string_append_printf(text, " goal=%c", 'A' + node);
    }
    add_random_edges(&sample, text, random);
    sample.text = g_string_free(text, FALSE);
    return sample;
}

static void note_value(double value, double *least, guint *ties)
{
    *ties = value < *least ? 1 : *ties + (value == *least);
    *least = MIN(*least, value);
}

static void walk(const Sample *sample, int node, guint visited, int cost, int moves, Truth *truth)
{
    if (sample->goals[node]) {
        truth->paths++;
        note_value(cost, &truth->least_cost, &truth->cheapest_paths);
        note_value(moves, &truth->fewest_moves, &truth->shortest_paths);
        return;
    }
    visited |= 1U << node;
    for (int next = 0; next < NODES; next++)
        if (sample->costs[node][next] != NO_EDGE && (visited & 1U << next) == 0)
            walk(sample, next, visited, cost + sample->costs[node][next], moves + 1, truth);
}

static Truth truth_from(const Sample *sample, int node)
{
    Truth truth = {.least_cost = INFINITY, .fewest_moves = INFINITY};
    walk(sample, node, 0, 0, 0, &truth);
    return truth;
}

/* Returns whether no h value is too high. */
static gboolean check_estimates(const Sample *sample, const Position *start)
{
    gboolean admissible = TRUE;
    for (int node = 0; node < NODES; node++) {
        gboolean too_high = sample->estimates[node] > truth_from(sample, node).least_cost;
        g_assert_cmpint(graph_rules(start)->overestimates[node], ==, too_high);
        admissible &= !too_high;
    }
    g_assert_cmpint(position_problem(start)->default_heuristic->admissible, ==, admissible);
    return admissible;
}

static Answer *run(const Position *start, const Strategy *strategy, const char *settings)
{
    Query query = query_of(start, strategy->id, settings);
    return answer_find(start, &query, NULL);
}

static void check_strategy(const Sample *sample, const Position *start, const Strategy *strategy,
                           gboolean admissible)
{
    Truth truth = truth_from(sample, 0);
    g_autoptr(Answer) first = run(start, strategy, NULL);
    g_autoptr(Answer) counted = run(start, strategy, "find=count");
    g_assert_cmpint(first->result.status, ==, truth.paths > 0 ? SEARCH_SOLVED : SEARCH_UNSOLVABLE);
    if (truth.paths == 0)
        return;

    int at = 0;
    for (guint step = 1; step <= answer_length(first); step++) {
        int next = graph_current(answer_position(first, step));
        g_assert_false(sample->goals[at]);
        g_assert_cmpint(sample->costs[at][next], !=, NO_EDGE);
        at = next;
    }
    g_assert_true(sample->goals[at]);

    gboolean exact = strategy->seeks_shortest && (admissible || !strategy->informed);
    if (first->result.optimal || (exact && strategy->weighs_costs))
        g_assert_cmpfloat(answer_cost(first), ==, truth.least_cost);
    if (exact && !strategy->weighs_costs)
        g_assert_cmpfloat(answer_length(first), ==, truth.fewest_moves);
    if (strategy->finds_all)
        g_assert_cmpuint(counted->result.count, ==, truth.paths);
    else if (exact)
        g_assert_cmpuint(counted->result.count, ==,
                         strategy->weighs_costs ? truth.cheapest_paths : truth.shortest_paths);
}

static void test_against_oracle(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (guint i = 0; i < GRAPHS; i++) {
        Sample sample = random_sample(random);
        g_test_message("%s", sample.text);
        g_autoptr(Position) start = position_of(&graph_puzzle, sample.text, NULL, NULL);
        g_autoptr(GPtrArray) strategies = position_strategies(start);
        gboolean admissible = check_estimates(&sample, start);
        for (guint k = 0; k < strategies->len; k++)
            check_strategy(&sample, start, strategies->pdata[k], admissible);

        Query query = query_of(start, "auto", NULL);
        g_autofree char *written = document_to_text(&(Document){start, .query = query});
        g_auto(Document) document = {0};
        g_assert_true(document_read(&document, written, NULL, NULL));
        g_assert_true(position_equal(start, document.position));
        g_free(sample.text);
    }
}

static void test_bidirectional_needs_one_goal(void)
{
    g_autoptr(Position) one = position_of(&graph_puzzle, "S-A S-B goal=A", NULL, NULL);
    g_autoptr(Position) two = position_of(&graph_puzzle, "S-A S-B goal=A goal=B", NULL, NULL);
    g_assert_nonnull(position_find_strategy(one, "bidirectional"));
    g_assert_null(position_find_strategy(two, "bidirectional"));
    g_assert_false(graph_rules_equal(one->instance, two->instance));
}

static void test_settings(void)
{
    static const char *const cases[][3] = {
        {"S-A S-G goal=G goal=A", NULL, "S-A S-G goal=A goal=G"},
        {"S-A S-B S-G goal=G", "goal=A goal=B", "S-A S-B S-G goal=A goal=B"},
        {"S-A S-B", "goal=A,B", "S-A S-B goal=A goal=B"},
        {"S-\"a,b\" S-a", "goal=a,b", "S-\"a,b\" S-a goal=\"a,b\""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Position) position = position_of(&graph_puzzle, cases[i][0], cases[i][1], NULL);
        assert_position(position, cases[i][2]);
    }
    assert_input_refused(&graph_puzzle, "S-A S-B", "goal=A,X", "no node “X”");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/graph/goals/against-oracle", test_against_oracle);
    g_test_add_func("/graph/goals/bidirectional-needs-one", test_bidirectional_needs_one_goal);
    g_test_add_func("/graph/goals/settings", test_settings);
    return g_test_run();
}
