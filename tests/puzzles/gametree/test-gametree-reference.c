/* The known answers for game trees, and what the order of their children does to alpha-beta. */
#include "puzzle/wording/value-text.h"
#include "puzzles/gametree/gametree.h"
#include "puzzles/gametree/reshape.h"
#include "study/recording/search-marks.h"
#include "support/fixtures.h"

typedef struct {
    const char *tree;
    Value value;
    const char *leaves;
    const char *bounds; /* Of the inner nodes, as they are written. */
    Move best;
} Row;

static const Row rows[] = {
    {NULL, 4, "2 4 7 1 3 ", "S:4 A:4 E:4 F:≥\u00a07 B:≤\u00a03 G:3 H:- ", 0},
    {"[[3,12,8],[2,4,6],[14,5,2]]", 3, "3 12 8 2 14 5 2 ", "A:3 B:3 C:≤\u00a02 D:2 ", 0},
    {"[[1,1],[5,3],[4,3,2]]", 3, "1 1 5 3 4 3 ", "A:3 B:1 C:3 D:≤\u00a03 ", 1},
};

static char *leaves_in_order(const GameTree *tree, const Trace *trace)
{
    GString *text = g_string_new(NULL);
    for (Instant cursor = 1; cursor <= trace_length(trace); cursor++) {
        const Step *step = trace_step(trace, cursor);
        if (step->kind == STEP_READ)
            g_string_append_printf(
                text, "%g ", tree->nodes[gametree_vertex_of(trace_state(trace, step->node))].value);
    }
    return g_string_free(text, FALSE);
}

static char *final_bounds(const Position *start)
{
    const GameTree *tree = gametree_of(start);
    g_autoptr(Recording) recording = record(start, &(Query){.strategy = &strategy_alphabeta}, NULL);
    g_autoptr(SearchMarks) search_marks =
        search_marks_of_recording(recording, trace_length(recording->trace), 0);
    GString *text = g_string_new(NULL);
    for (Vertex vertex = 0; vertex < tree->node_count; vertex++) {
        const MinimaxSnapshot *snapshot = search_marks_snapshot(search_marks, &vertex);
        g_autofree char *bound = snapshot != NULL
                                     ? bound_text(tree->instance.problem.game,
                                                  search_marks_bound(search_marks, snapshot))
                                     : g_strdup("-");
        if (!gametree_is_leaf(tree, vertex))
            g_string_append_printf(text, "%s:%s ", tree->nodes[vertex].name, bound);
    }
    return g_string_free(text, FALSE);
}

static void test_reference_rows(void)
{
    for (const Row *row = rows; row < rows + G_N_ELEMENTS(rows); row++) {
        g_autoptr(Position) start = position_of(&gametree_puzzle, row->tree, NULL, NULL);
        g_autoptr(Answer) pruned =
            answer_find(start, &(Query){&strategy_alphabeta, {.traced = TRUE}}, NULL);
        g_autoptr(Answer) whole = solve(start, "minimax", NULL);
        g_autofree char *leaves = leaves_in_order(gametree_of(start), pruned->result.trace);
        g_autofree char *bounds = final_bounds(start);

        g_assert_cmpstr(leaves, ==, row->leaves);
        g_assert_cmpstr(bounds, ==, row->bounds);
        g_assert_cmpfloat(pruned->result.evaluation.value, ==, row->value);
        g_assert_cmpfloat(whole->result.evaluation.value, ==, row->value);
        g_assert_cmpuint(answer_move(pruned, 0), ==, row->best);
        g_assert_cmpuint(answer_move(whole, 0), ==, row->best);
        g_assert_cmpuint(whole->result.stats.leaves, ==, gametree_of(start)->leaf_count);
    }
}

static Position *with_distinct_leaves(guint levels, guint branching, GRand *random)
{
    g_autoptr(Position) shape =
        gametree_generate(levels, branching, g_rand_int_range(random, 0, 2), NULL);
    g_auto(Outline) outline = gametree_outline(gametree_of(shape));
    for (Vertex vertex = 0; vertex < outline.entries->len; vertex++)
        outline_entry(&outline, vertex)->value = g_rand_int_range(random, -999, 999) * 1e4 + vertex;
    return gametree_position_new(&outline);
}

static void check_orders(guint levels, guint branching, GRand *random)
{
    g_autoptr(Position) start = with_distinct_leaves(levels, branching, random);
    g_autoptr(Position) best = gametree_sort(gametree_of(start), BEST_FIRST);
    g_autoptr(Position) worst = gametree_sort(gametree_of(start), WORST_FIRST);
    g_autoptr(Answer) answer = solve(start, "minimax", NULL);
    double fewest = pow(branching, ceil(levels / 2.0)) + pow(branching, floor(levels / 2.0)) - 1;

    g_assert_cmpfloat(gametree_of(best)->leaves_read, ==, fewest);
    g_assert_cmpfloat(gametree_of(best)->nodes[0].value, ==, answer->result.evaluation.value);
    g_assert_cmpfloat(gametree_of(worst)->nodes[0].value, ==, answer->result.evaluation.value);
    if (levels <= 3)
        g_assert_cmpfloat(gametree_of(worst)->leaves_read, ==, pow(branching, levels));
    else
        g_assert_cmpfloat(gametree_of(worst)->leaves_read, >, fewest);
}

static void test_best_and_worst_orders(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (guint round = 0; round < 4; round++)
        for (guint branching = 2; branching <= 5; branching++)
            for (guint levels = 0; pow(branching, levels) <= 1024; levels++)
                check_orders(levels, branching, random);
}

static void test_sorting_is_stable_and_carries_names(void)
{
    g_autoptr(Position) start =
        position_of(&gametree_puzzle, "S[A[x:5,y:2],b:2,C[9,7],d:2]", NULL, NULL);
    g_autoptr(Position) best = gametree_sort(gametree_of(start), BEST_FIRST);
    g_autoptr(Position) worst = gametree_sort(gametree_of(start), WORST_FIRST);
    assert_position(best, "S[C[7,9],A[y:2,x:5],b:2,d:2]");
    assert_position(worst, "S[A[x:5,y:2],b:2,d:2,C[9,7]]");
}

enum { INNER_NODES = 15 };
static const int stubborn_leaves[] = {5, 6, 7, 8, 9, 10, 11, 12, 1, 2, 20, 21, 3, 4, 22, 23};

/* Negamax on a binary heap, in which a bit of `swaps` turns each inner node's children round. */
static int negamax(guint node, guint swaps, int alpha, int beta, guint *read)
{
    if (node >= INNER_NODES) {
        ++*read;
        return stubborn_leaves[node - INNER_NODES];
    }
    for (guint i = 0; i < 2 && alpha < beta; i++) {
        int value = -negamax(2 * node + 1 + (i ^ (swaps >> node & 1)), swaps, -beta, -alpha, read);
        alpha = MAX(alpha, value);
    }
    return alpha;
}

static void test_no_order_reads_all_of_some_deep_trees(void)
{
    g_autoptr(Position) start = position_of(
        &gametree_puzzle, "[[[[5,6],[7,8]],[[9,10],[11,12]]],[[[1,2],[20,21]],[[3,4],[22,23]]]]",
        NULL, NULL);
    g_autoptr(Position) worst = gametree_sort(gametree_of(start), WORST_FIRST);
    guint most = 0;

    for (guint swaps = 0; swaps < 1U << INNER_NODES; swaps++) {
        guint read = 0;
        negamax(0, swaps, -99, 99, &read);
        most = MAX(most, read);
    }
    g_assert_cmpuint(most, <, G_N_ELEMENTS(stubborn_leaves));
    g_assert_cmpuint(gametree_of(worst)->leaves_read, ==, most);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gametree/reference-rows", test_reference_rows);
    g_test_add_func("/gametree/best-and-worst-orders", test_best_and_worst_orders);
    g_test_add_func("/gametree/stable-sorting", test_sorting_is_stable_and_carries_names);
    g_test_add_func("/gametree/deep-cut-offs-remain", test_no_order_reads_all_of_some_deep_trees);
    return g_test_run();
}
