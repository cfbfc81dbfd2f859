/* A comparison in the background: its order, Stop, and what it does as the workbench changes. */
#include "model/jobs/job-runner.h"
#include "model/run/measures.h"
#include "puzzle/answer/comparison.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/river/river.h"
#include "puzzles/sliding/sliding.h"
#include "support/fixtures.h"

#include <math.h>

#define WEIGHTED "S>A:1 A>G:1 S>G:3"
/* So that only Stop ends a trial on ENDLESS. */
#define PATIENT "time-limit=1000"

typedef struct {
    EdgWorkbench *workbench;
    EdgComparer *comparer;
} Bench;

static void set_options(const Bench *bench, const char *settings)
{
    Query query = query_of(edg_workbench_position(bench->workbench), "auto", settings);
    edg_workbench_set_query(bench->workbench, &query);
}

static Bench bench_on(const Puzzle *puzzle, const char *text, const char *settings)
{
    Bench bench = {.workbench = edg_workbench_new(puzzle)};
    bench.comparer = edg_comparer_new(bench.workbench);
    g_assert_true(edg_workbench_paste(bench.workbench, text, NULL));
    WAIT_UNTIL(!edg_workbench_is_arranging(bench.workbench));
    set_options(&bench, settings);
    return bench;
}

static void bench_clear(Bench *bench)
{
    g_object_unref(bench->comparer);
    g_object_unref(bench->workbench);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_cmpuint(memory_budget_used(), ==, 0);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bench, bench_clear)

static void compare(const Bench *bench)
{
    edg_comparer_start(bench->comparer);
    WAIT_UNTIL(!edg_comparer_is_running(bench->comparer));
}

/* Its cells from the top, with a star on the best. */
static void assert_column(const Bench *bench, Measure measure, const char *expected)
{
    g_autoptr(GString) column = g_string_new(NULL);
    for (guint i = 0; i < edg_comparer_count(bench->comparer); i++) {
        const Trial *trial = edg_comparer_trial(bench->comparer, i);
        g_autofree char *cell = trial_describe(trial, measure);
        g_string_append_printf(column, "%s%s%s", i > 0 ? "|" : "", cell,
                               trial_rate(bench->comparer, trial, measure).best ? "*" : "");
    }
    g_assert_cmpstr(column->str, ==, expected);
}

static void note_running(EdgComparer *comparer, GString *log)
{
    for (guint i = 0; i < edg_comparer_count(comparer); i++)
        if (edg_comparer_trial(comparer, i)->state == TRIAL_RUNNING)
            g_string_append_printf(log, "%s ", edg_comparer_trial(comparer, i)->query.strategy->id);
}

static void test_one_after_another(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_auto(Bench) bench = bench_on(&graph_puzzle, WEIGHTED, NULL);
    g_signal_connect(bench.comparer, "changed", G_CALLBACK(note_running), log);
    compare(&bench);

    g_assert_cmpstr(log->str, ==, "bfs dfs iddfs bidirectional ucs greedy astar idastar ");
    assert_column(&bench, MEASURE_MOVES, "1*|2|1*|2|2|1*|2|2");
    assert_column(&bench, MEASURE_COST, "3|2*|3|2*|2*|3|2*|2*");
    Rating cheap = trial_rate(bench.comparer, edg_comparer_trial(bench.comparer, 1), MEASURE_COST);
    g_assert_cmpfloat_with_epsilon(cheap.share, log1p(2) / log1p(3), 1e-9);
    g_assert_null(edg_workbench_answer(bench.workbench));
}

static void test_limits_are_named(void)
{
    g_auto(Bench) bench = bench_on(&graph_puzzle, "S>A A>S A>B B>G", "repeats=none node-limit=99");
    compare(&bench);
    assert_column(&bench, MEASURE_MOVES, "3*|node limit|3*|3*|3*|3*|3*|3*");
    set_options(&bench, "depth=1");
    compare(&bench);
    assert_column(&bench, MEASURE_MOVES, "depth limit|depth limit|depth limit|3*|3*|3*|3*|3*");
    /* The runs that were cut short expanded fewer, and are not the best for that. */
    assert_column(&bench, MEASURE_EXPANDED, "2|2|3|3*|3*|3*|3*|9");
}

static void test_stop(void)
{
    g_auto(Bench) bench = bench_on(&sliding_puzzle, ENDLESS, PATIENT);
    edg_comparer_start(bench.comparer);
    WAIT_UNTIL(edg_comparer_trial(bench.comparer, 0)->result.stats.expanded > 0);
    g_assert_cmpint(edg_comparer_trial(bench.comparer, 0)->state, ==, TRIAL_RUNNING);
    edg_comparer_load(bench.comparer, 0);
    g_assert_null(edg_workbench_answer(bench.workbench));

    edg_comparer_stop(bench.comparer);
    WAIT_UNTIL(!edg_comparer_is_running(bench.comparer));
    assert_column(
        &bench, MEASURE_MOVES,
        "stopped|not run|not run|not run|not run|not run|not run|not run|not run|not run|not run");
}

static void test_another_position_drops_it(void)
{
    g_auto(Bench) bench = bench_on(&sliding_puzzle, ENDLESS, PATIENT);
    edg_comparer_start(bench.comparer);
    edg_workbench_undo(bench.workbench);
    g_assert_false(edg_comparer_is_running(bench.comparer));
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_cmpuint(edg_comparer_count(bench.comparer), ==, 0);
}

static void test_another_layout_keeps_it(void)
{
    g_auto(Bench) bench = bench_on(&graph_puzzle, WEIGHTED, NULL);
    compare(&bench);
    g_autoptr(GArray) layout = g_array_copy(edg_workbench_position(bench.workbench)->layout);
    g_array_index(layout, Place, 0) = (Place){0.3, 0.7};
    g_autoptr(Position) moved =
        position_with_layout(edg_workbench_position(bench.workbench), layout);

    edg_workbench_edit(bench.workbench, moved);
    g_assert_cmpuint(edg_comparer_count(bench.comparer), ==, 8);
    edg_comparer_load(bench.comparer, 0);
    g_assert_true(
        position_same_layout(answer_position(edg_workbench_answer(bench.workbench), 1), moved));
}

static void test_other_options_date_it(void)
{
    g_auto(Bench) bench = bench_on(&graph_puzzle, WEIGHTED, NULL);
    compare(&bench);
    set_options(&bench, "seed=7");
    g_assert_false(edg_comparer_is_out_of_date(bench.comparer));
    set_options(&bench, "order=reverse");
    g_assert_true(edg_comparer_is_out_of_date(bench.comparer));
    edg_comparer_load(bench.comparer, 1);
    g_assert_cmpint(edg_workbench_query(bench.workbench)->options.order, ==, ORDER_NORMAL);
    g_assert_false(edg_comparer_is_out_of_date(bench.comparer));
}

static void test_load(void)
{
    g_auto(Bench) bench = bench_on(&graph_puzzle, WEIGHTED, "node-limit=50");
    compare(&bench);
    const Trial *trial = edg_comparer_trial(bench.comparer, 4);
    g_assert_cmpfloat(trial->query.options.limits.seconds, ==, comparison_quick_budget.seconds);
    edg_comparer_load(bench.comparer, 4);

    const Query *query = edg_workbench_query(bench.workbench);
    g_assert_true(edg_comparer_loaded(bench.comparer) == trial);
    g_assert_true(query->strategy == &strategy_ucs);
    g_assert_cmpfloat(answer_cost(edg_workbench_answer(bench.workbench)), ==, 2);
    g_assert_cmpfloat(query->options.limits.seconds, ==, 0);
    g_assert_cmpuint(query->options.limits.bytes, ==, 0);
    g_assert_cmpuint(query->options.limits.nodes, ==, 50);

    edg_workbench_solve(bench.workbench);
    g_assert_null(edg_comparer_loaded(bench.comparer));
}

static void test_memory_of_one_search(void)
{
    g_autoptr(Position) start = sliding(ENDLESS, "blank-first");
    SearchLimits budget = {.bytes = MEBIBYTE};
    g_autoptr(GArray) queries = comparison_queries(start, &(SearchOptions){0}, &budget);
    const Query *query = &g_array_index(queries, Query, 0);
    g_autoptr(Search) search = search_new(&query->options, NULL);
    g_autoptr(Answer) answer = answer_search(start, query, search);

    g_assert_cmpint(answer->result.limit, ==, LIMIT_MEMORY);
    g_assert_cmpuint(answer->memory_limit, ==, MEBIBYTE);
    g_assert_cmpuint(memory_budget_used(), <=, MEBIBYTE);
}

static void test_nothing_to_compare(void)
{
    g_auto(Bench) impossible = bench_on(&sliding_puzzle, "0 2 1/3 4 5/6 7 8", NULL);
    g_auto(Bench) illegal = bench_on(&missionaries_puzzle, "1,3,1", NULL);
    compare(&impossible);
    compare(&illegal);
    g_assert_cmpuint(edg_comparer_count(impossible.comparer), ==, 0);
    g_assert_cmpuint(edg_comparer_count(illegal.comparer), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/comparer/one-after-another", test_one_after_another);
    g_test_add_func("/comparer/limits-are-named", test_limits_are_named);
    g_test_add_func("/comparer/stop", test_stop);
    g_test_add_func("/comparer/another-position-drops-it", test_another_position_drops_it);
    g_test_add_func("/comparer/another-layout-keeps-it", test_another_layout_keeps_it);
    g_test_add_func("/comparer/other-options-date-it", test_other_options_date_it);
    g_test_add_func("/comparer/load", test_load);
    g_test_add_func("/comparer/memory-of-one-search", test_memory_of_one_search);
    g_test_add_func("/comparer/nothing-to-compare", test_nothing_to_compare);
    return g_test_run();
}
