/* A comparison in the background: its order, Stop, and what it does as the tab changes. */
#include "model/jobs/job-runner.h"
#include "model/run/measures.h"
#include "model/tab/tab.h"
#include "puzzle/answer/comparison.h"
#include "puzzles/connect4/connect4.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/river/river.h"
#include "puzzles/shogi/shogi.h"
#include "puzzles/sliding/sliding.h"
#include "support/fixtures.h"

#include <math.h>

#define WEIGHTED "S>A:1 A>G:1 S>G:3"
/* So that only Stop ends a trial on ENDLESS. */
#define PATIENT "time-limit=1000"

typedef struct {
    EdgTab *tab;
    EdgComparer *comparer;
} Fixture;

static void set_options(const Fixture *fixture, const char *settings)
{
    Query query = query_of(edg_tab_position(fixture->tab), "auto", settings);
    edg_setup_set_query(edg_tab_setup(fixture->tab), &query);
}

static Fixture fixture_on(const Puzzle *puzzle, const char *text, const char *settings)
{
    Fixture fixture = {.tab = edg_tab_new(puzzle)};
    fixture.comparer = edg_tab_comparer(fixture.tab);
    g_assert_true(edg_setup_paste(edg_tab_setup(fixture.tab), text, NULL));
    WAIT_UNTIL(!edg_setup_is_arranging(edg_tab_setup(fixture.tab)));
    set_options(&fixture, settings);
    return fixture;
}

static void fixture_clear(Fixture *fixture)
{
    g_object_unref(fixture->tab);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_cmpuint(memory_budget_used(), ==, 0);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fixture, fixture_clear)

static void compare(const Fixture *fixture)
{
    edg_comparer_start(fixture->comparer);
    WAIT_UNTIL(!edg_comparer_is_running(fixture->comparer));
}

/* Its cells from the top, with a star on the best. */
static void assert_column(const Fixture *fixture, Measure measure, const char *expected)
{
    g_autoptr(GString) column = g_string_new(NULL);
    for (guint i = 0; i < edg_comparer_count(fixture->comparer); i++) {
        const Trial *trial = edg_comparer_trial(fixture->comparer, i);
        g_autofree char *cell = trial_describe(trial, measure);
        g_string_append_printf(column, "%s%s%s", i > 0 ? "|" : "", cell,
                               trial_rate(fixture->comparer, trial, measure).best ? "*" : "");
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
    g_auto(Fixture) fixture = fixture_on(&graph_puzzle, WEIGHTED, NULL);
    g_signal_connect(fixture.comparer, "changed", G_CALLBACK(note_running), log);
    compare(&fixture);

    g_assert_cmpstr(log->str, ==, "bfs dfs iddfs bidirectional ucs greedy astar idastar ");
    assert_column(&fixture, MEASURE_MOVES, "1*|2|1*|2|2|1*|2|2");
    assert_column(&fixture, MEASURE_COST, "3|2*|3|2*|2*|3|2*|2*");
    Rating cheap =
        trial_rate(fixture.comparer, edg_comparer_trial(fixture.comparer, 1), MEASURE_COST);
    g_assert_cmpfloat_with_epsilon(cheap.share, log1p(2) / log1p(3), 1e-9);
    g_assert_null(edg_run_answer(edg_tab_run(fixture.tab)));
}

static void test_limits_are_named(void)
{
    g_auto(Fixture) fixture =
        fixture_on(&graph_puzzle, "S>A A>S A>B B>G", "repeats=none node-limit=99");
    compare(&fixture);
    assert_column(&fixture, MEASURE_MOVES, "3*|node limit|3*|3*|3*|3*|3*|3*");
    set_options(&fixture, "depth=1");
    compare(&fixture);
    assert_column(&fixture, MEASURE_MOVES, "depth limit|depth limit|depth limit|3*|3*|3*|3*|3*");
    /* The runs that were cut short expanded fewer, and are not the best for that. */
    assert_column(&fixture, MEASURE_EXPANDED, "2|2|3|3*|3*|3*|3*|9");
}

static void test_stop(void)
{
    g_auto(Fixture) fixture = fixture_on(&sliding_puzzle, ENDLESS_WITH_GOAL, PATIENT);
    edg_comparer_start(fixture.comparer);
    WAIT_UNTIL(edg_comparer_trial(fixture.comparer, 0)->result.stats.expanded > 0);
    g_assert_cmpint(edg_comparer_trial(fixture.comparer, 0)->state, ==, TRIAL_RUNNING);
    edg_comparer_load(fixture.comparer, 0);
    g_assert_null(edg_run_answer(edg_tab_run(fixture.tab)));

    edg_comparer_stop(fixture.comparer);
    WAIT_UNTIL(!edg_comparer_is_running(fixture.comparer));
    assert_column(
        &fixture, MEASURE_MOVES,
        "stopped|not run|not run|not run|not run|not run|not run|not run|not run|not run|not run");
}

static void test_another_position_drops_it(void)
{
    g_auto(Fixture) fixture = fixture_on(&sliding_puzzle, ENDLESS_WITH_GOAL, PATIENT);
    edg_comparer_start(fixture.comparer);
    edg_tab_undo(fixture.tab);
    g_assert_false(edg_comparer_is_running(fixture.comparer));
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_cmpuint(edg_comparer_count(fixture.comparer), ==, 0);
}

static void test_another_layout_keeps_it(void)
{
    g_auto(Fixture) fixture = fixture_on(&graph_puzzle, WEIGHTED, NULL);
    compare(&fixture);
    g_autoptr(GArray) layout = g_array_copy(edg_tab_position(fixture.tab)->layout);
    g_array_index(layout, Place, 0) = (Place){0.3, 0.7};
    g_autoptr(Position) moved = position_with_layout(edg_tab_position(fixture.tab), layout);

    edg_setup_edit(edg_tab_setup(fixture.tab), moved);
    g_assert_cmpuint(edg_comparer_count(fixture.comparer), ==, 8);
    edg_comparer_load(fixture.comparer, 0);
    g_assert_true(
        position_same_layout(answer_position(edg_run_answer(edg_tab_run(fixture.tab)), 1), moved));
}

static void test_other_options_date_it(void)
{
    g_auto(Fixture) fixture = fixture_on(&graph_puzzle, WEIGHTED, NULL);
    compare(&fixture);
    set_options(&fixture, "seed=7");
    g_assert_false(edg_comparer_is_out_of_date(fixture.comparer));
    set_options(&fixture, "order=reverse");
    g_assert_true(edg_comparer_is_out_of_date(fixture.comparer));
    edg_comparer_load(fixture.comparer, 1);
    g_assert_cmpint(edg_setup_query(edg_tab_setup(fixture.tab))->options.order, ==, ORDER_NORMAL);
    g_assert_false(edg_comparer_is_out_of_date(fixture.comparer));
}

static void test_load(void)
{
    g_auto(Fixture) fixture = fixture_on(&graph_puzzle, WEIGHTED, "node-limit=50");
    compare(&fixture);
    const Trial *trial = edg_comparer_trial(fixture.comparer, 4);
    g_assert_cmpfloat(trial->query.options.limits.seconds, ==, comparison_quick_budget.seconds);
    edg_comparer_load(fixture.comparer, 4);

    const Query *query = edg_setup_query(edg_tab_setup(fixture.tab));
    g_assert_true(edg_comparer_loaded(fixture.comparer) == trial);
    g_assert_true(query->strategy == &strategy_ucs);
    g_assert_cmpfloat(answer_cost(edg_run_answer(edg_tab_run(fixture.tab))), ==, 2);
    g_assert_cmpfloat(query->options.limits.seconds, ==, 0);
    g_assert_cmpuint(query->options.limits.bytes, ==, 0);
    g_assert_cmpuint(query->options.limits.nodes, ==, 50);

    edg_tab_solve(fixture.tab);
    g_assert_null(edg_comparer_loaded(fixture.comparer));
}

static void test_all_heuristics(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_auto(Fixture) fixture = fixture_on(&missionaries_puzzle, "3,3,1", NULL);
    compare(&fixture);
    guint usual = edg_comparer_count(fixture.comparer);
    edg_comparer_load(fixture.comparer, 0);

    /* Only the new rows are run. */
    g_signal_connect(fixture.comparer, "changed", G_CALLBACK(note_running), log);
    edg_comparer_set_all_heuristics(fixture.comparer, TRUE);
    WAIT_UNTIL(!edg_comparer_is_running(fixture.comparer));
    g_assert_cmpstr(log->str, ==, "greedy astar idastar ");
    g_assert_cmpuint(edg_comparer_count(fixture.comparer), ==, usual + 3);
    g_assert_true(edg_comparer_loaded(fixture.comparer) == edg_comparer_trial(fixture.comparer, 0));

    for (guint i = usual - 3; i < usual + 3; i++) {
        const Trial *trial = edg_comparer_trial(fixture.comparer, i);
        const char *heuristic = (i - (usual - 3)) % 2 == 0 ? "boatloads" : "round-trips";
        g_autoptr(Answer) alone =
            solve(edg_tab_position(fixture.tab), trial->query.strategy->id, heuristic);
        g_assert_cmpuint(trial->result.stats.expanded, ==, alone->result.stats.expanded);
        edg_comparer_load(fixture.comparer, i);
        g_assert_cmpstr(
            comparison_heuristic(edg_setup_query(edg_tab_setup(fixture.tab)), answer_problem(alone))
                ->id,
            ==, heuristic);
        g_assert_false(edg_comparer_is_out_of_date(fixture.comparer));
    }
    edg_comparer_set_all_heuristics(fixture.comparer, FALSE);
    g_assert_false(edg_comparer_is_running(fixture.comparer));
    g_assert_cmpuint(edg_comparer_count(fixture.comparer), ==, usual);
    g_assert_true(edg_comparer_loaded(fixture.comparer) ==
                  edg_comparer_trial(fixture.comparer, usual - 1));
}

static const Trial *trial_in(const Fixture *fixture, guint index)
{
    return edg_comparer_trial(fixture->comparer, index);
}

/* The rows ignore the user's switches, and each matches a search with its own switches. */
static void test_switch_rows(void)
{
    static const char *const rows[] = {
        "depth=4 transpositions=no ordering=no",
        "depth=4 ordering=no",
        "depth=4",
        "depth=4 quiescence=yes",
        "depth=4 quiescence=yes futility=yes",
    };
    g_auto(Fixture) fixture = fixture_on(&shogi_puzzle, "startpos", "ordering=no " PATIENT);
    g_autoptr(Position) start = position_of(&shogi_puzzle, NULL, "evaluation=material", NULL);
    double before = 0;

    edg_setup_edit(edg_tab_setup(fixture.tab), start);
    compare(&fixture);
    g_assert_cmpuint(edg_comparer_count(fixture.comparer), ==, 2 + G_N_ELEMENTS(rows));
    /* Minimax gets a depth too, and reads the known number of leaves. */
    g_assert_cmpuint(trial_in(&fixture, 0)->result.stats.leaves, ==, 35401);
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
        const Trial *trial = trial_in(&fixture, 2 + i);
        Query query = query_of(start, "full-width", rows[i]);
        g_autoptr(Answer) alone = answer_find(start, &query, NULL);
        g_autofree char *best = answer_describe_move(alone, 0);
        double nodes = (double)alone->result.stats.generated + 1;

        g_assert_cmpfloat(trial_value(trial, MEASURE_NODES), ==, nodes);
        g_assert_cmpstr(trial->best_move, ==, best);
        if (i > 0)
            g_assert_cmpfloat_with_epsilon(trial_value(trial, MEASURE_NODE_CHANGE),
                                           100 * (nodes / before - 1), 0.051);
        before = nodes;

        edg_comparer_load(fixture.comparer, 2 + i);
        const Query *loaded = edg_setup_query(edg_tab_setup(fixture.tab));
        g_assert_cmpuint(loaded->options.switched, ==, query.options.switched);
        g_assert_cmpuint(loaded->options.depth, ==, 4);
        g_assert_false(edg_comparer_is_out_of_date(fixture.comparer));
    }
    assert_column(&fixture, MEASURE_ANSWER_CHANGE,
                  "|||same answer|other move|new value|same answer");
    set_options(&fixture, "depth=3 " PATIENT);
    g_assert_true(edg_comparer_is_out_of_date(fixture.comparer));
}

/* Connect Four has an end, so only the rows of switches get a depth. */
static void test_switch_rows_cut_short(void)
{
    g_auto(Fixture) fixture = fixture_on(&connect4_puzzle, "44", "node-limit=50");
    compare(&fixture);
    g_assert_false(trial_in(&fixture, 1)->query.options.limits_depth);
    g_assert_cmpuint(trial_in(&fixture, 2)->query.options.depth, ==, 8);
    assert_column(&fixture, MEASURE_NODE_CHANGE, "|||||||");
    assert_column(&fixture, MEASURE_ANSWER_CHANGE, "|||||||");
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
    g_auto(Fixture) impossible = fixture_on(&sliding_puzzle, "0 2 1/3 4 5/6 7 8", NULL);
    g_auto(Fixture) illegal = fixture_on(&missionaries_puzzle, "1,3,1", NULL);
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
    g_test_add_func("/comparer/all-heuristics", test_all_heuristics);
    g_test_add_func("/comparer/switch-rows", test_switch_rows);
    g_test_add_func("/comparer/switch-rows-cut-short", test_switch_rows_cut_short);
    g_test_add_func("/comparer/memory-of-one-search", test_memory_of_one_search);
    g_test_add_func("/comparer/nothing-to-compare", test_nothing_to_compare);
    return g_test_run();
}
