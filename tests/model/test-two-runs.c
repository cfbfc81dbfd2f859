/* Two runs of one position: their shared timeline, their counters and what tells them apart. */
#include "model/jobs/job-runner.h"
#include "model/run/counters.h"
#include "model/tab/tab.h"
#include "puzzle/answer/comparison.h"
#include "puzzle/registry.h"
#include "puzzle/wording/report.h"
#include "support/fixtures.h"

/* Breadth-first search takes the one move to G, and depth-first search takes four. */
#define DETOUR "S>A A>B B>C C>G S>G"

static gboolean is_ready(EdgRun *run)
{
    return edg_run_answer(run) != NULL && !edg_run_is_recording(run);
}

static EdgTab *solved_tab(const char *puzzle, const char *text, const char *strategy,
                          gboolean inspecting)
{
    EdgTab *tab = edg_tab_new(puzzle_find(puzzle));
    if (text != NULL)
        g_assert_true(edg_setup_paste(edg_tab_setup(tab), text, NULL));
    WAIT_UNTIL(!edg_setup_is_arranging(edg_tab_setup(tab)));
    Query query = query_of(edg_tab_position(tab), strategy, NULL);
    edg_setup_set_query(edg_tab_setup(tab), &query);
    edg_tab_set_visible(tab, TRUE);
    edg_tab_set_inspecting(tab, inspecting);
    edg_tab_solve(tab);
    WAIT_UNTIL(is_ready(edg_tab_run(tab)));
    return tab;
}

static EdgRun *add_second(EdgTab *tab, const char *strategy)
{
    Query query = query_of(edg_tab_position(tab), strategy, NULL);
    run_set_add_second(edg_tab_runs(tab), &query, NULL);
    WAIT_UNTIL(is_ready(run_set_second(edg_tab_runs(tab))));
    return run_set_second(edg_tab_runs(tab));
}

static void assert_cursors(EdgTab *tab, double first, double second)
{
    g_assert_cmpfloat(edg_run_playback(edg_tab_run(tab))->cursor, ==, first);
    g_assert_cmpfloat(edg_run_playback(run_set_second(edg_tab_runs(tab)))->cursor, ==, second);
}

static void assert_both_start_playing(EdgTab *tab)
{
    assert_cursors(tab, 0, 0);
    g_assert_true(edg_run_playback(edg_tab_run(tab))->playing);
    g_assert_true(edg_run_playback(run_set_second(edg_tab_runs(tab)))->playing);
}

static void test_shorter_waits(void)
{
    g_autoptr(EdgTab) tab = solved_tab("graph", DETOUR, "bfs", FALSE);
    edg_run_seek(edg_tab_run(tab), 1);
    EdgRun *longer = add_second(tab, "dfs");
    g_assert_true(edg_tab_is_side_by_side(tab));
    g_assert_true(run_set_leader(edg_tab_runs(tab)) == longer);
    assert_both_start_playing(tab);

    edg_run_advance(longer, 1000);
    assert_cursors(tab, 1, 4);
    edg_run_seek(longer, 2);
    assert_cursors(tab, 1, 2);
    edg_tab_set_visible(tab, TRUE);
    assert_cursors(tab, 1, 2);
    edg_run_seek(edg_tab_run(tab), 0);
    assert_cursors(tab, 0, 0);

    run_set_drop_second(edg_tab_runs(tab));
    g_assert_false(edg_tab_is_side_by_side(tab));
    g_assert_cmpuint(answer_length(edg_run_answer(edg_tab_run(tab))), ==, 1);
}

/* The recordings are made together, and either may arrive first. */
static void test_searches_start_together(void)
{
    for (guint attempt = 0; attempt < 10; attempt++) {
        g_autoptr(EdgTab) tab =
            solved_tab("missionaries", NULL, attempt % 2 ? "bfs" : "iddfs", FALSE);
        EdgRun *second = add_second(tab, attempt % 2 ? "iddfs" : "bfs");
        edg_tab_set_inspecting(tab, TRUE);
        edg_run_toggle_playback(run_set_leader(edg_tab_runs(tab)));
        WAIT_UNTIL(is_ready(edg_tab_run(tab)) && is_ready(second));
        g_assert_cmpint(edg_run_timeline(second), ==, TIMELINE_SEARCH);
        assert_both_start_playing(tab);
        edg_run_step(run_set_leader(edg_tab_runs(tab)), 5);
        assert_cursors(tab, 5, 5);
    }
}

static void test_chosen_speed_stays(void)
{
    g_autoptr(EdgTab) tab = solved_tab("missionaries", NULL, "bfs", TRUE);
    edg_run_choose_speed(edg_tab_run(tab), TIMELINE_SEARCH, 5);
    EdgRun *longer = add_second(tab, "iddfs");
    assert_both_start_playing(tab);
    g_assert_cmpuint(edg_run_playback(longer)->speed, ==, 5);
}

static void test_keep_for_comparison(void)
{
    g_autoptr(EdgTab) tab = solved_tab("graph", DETOUR, "dfs", FALSE);
    Query query = query_of(edg_tab_position(tab), "bfs", NULL);
    edg_tab_keep_for_comparison(tab);
    g_assert_false(edg_tab_is_side_by_side(tab));
    edg_tab_set_mode(tab, MODE_SETUP);
    edg_setup_set_query(edg_tab_setup(tab), &query);
    edg_tab_solve(tab);
    WAIT_UNTIL(is_ready(edg_tab_run(tab)));
    g_assert_true(edg_tab_is_side_by_side(tab));
    g_assert_cmpuint(answer_length(edg_run_answer(run_set_second(edg_tab_runs(tab)))), ==, 4);
    assert_both_start_playing(tab);

    g_assert_true(edg_setup_paste(edg_tab_setup(tab), "S>G", NULL));
    g_assert_null(run_set_second(edg_tab_runs(tab)));
}

static void assert_counter(const Counters *counters, const char *title, guint64 expected)
{
    g_autofree char *text = report_count(expected);
    guint index = 0;
    while (index < counters->count && !g_str_equal(counters->titles[index], title))
        index++;
    g_assert_cmpuint(index, <, counters->count);
    g_assert_cmpstr(counters->values[index], ==, text);
}

static Counters counters_at(EdgRun *run, guint step, StepCounts *steps)
{
    edg_run_seek(run, step);
    return counters_of_run(run, steps);
}

/* The search counts its own work, without a trace. */
static void test_counters_end_at_the_totals(void)
{
    static const char *const rows[][2] = {
        {"missionaries", "bfs"},   {"missionaries", "dfs"},     {"missionaries", "iddfs"},
        {"missionaries", "astar"}, {"missionaries", "idastar"}, {"missionaries", "bidirectional"},
        {"graph", "ucs"},          {"coins", "and-or"},         {"queens", "backtrack"},
        {"gametree", "minimax"},   {"gametree", "alphabeta"},   {"tictactoe", "full-width"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(EdgTab) tab = solved_tab(rows[i][0], NULL, rows[i][1], TRUE);
        const Answer *answer = edg_run_answer(edg_tab_run(tab));
        const SearchStats *stats = &answer->result.stats;
        g_auto(Counters) end = counters_at(edg_tab_run(tab), G_MAXUINT, &(StepCounts){0});

        g_test_message("%s, %s", rows[i][0], rows[i][1]);
        if (problem_has(answer_problem(answer), TRAIT_VALUES)) {
            assert_counter(&end, "Nodes", stats->generated + 1);
            assert_counter(&end, "Leaves", stats->leaves);
            continue;
        }
        assert_counter(&end, "Expanded", stats->expanded);
        if (problem_has(answer_problem(answer), TRAIT_PLACES_PIECES)) {
            assert_counter(&end, "Placed", stats->generated);
            assert_counter(&end, "Rejected", stats->rejected);
        } else {
            assert_counter(&end, "Generated", stats->generated);
        }
    }
}

static void test_counters_follow_the_cursor_back(void)
{
    g_autoptr(EdgTab) tab = solved_tab("graph", DETOUR, "bfs", TRUE);
    StepCounts steps = {0};
    g_auto(Counters) end = counters_at(edg_tab_run(tab), G_MAXUINT, &steps);
    /* S has been expanded, and A and G have been generated. */
    g_auto(Counters) early = counters_at(edg_tab_run(tab), 3, &steps);
    assert_counter(&end, "Expanded", 2);
    assert_counter(&early, "Expanded", 1);
    assert_counter(&early, "Generated", 2);
    assert_counter(&early, "Frontier", 2);
}

static void assert_differences(const char *strategy, const char *own, const char *other,
                               const char *expected)
{
    g_autoptr(Position) start = sliding(CLASSROOM, "blank-first");
    Query query = query_of(start, strategy, own), rival = query_of(start, "dfs", other);
    g_autofree char *text = comparison_describe_differences(&query, &rival.options);
    g_assert_cmpstr(text, ==, expected);
}

static void test_differences(void)
{
    assert_differences("iddfs", NULL, NULL, "");
    assert_differences("bfs", "order=reverse", "order=reverse depth=3", "Depth limit: None");
    assert_differences("bfs", NULL, "order=reverse", "Move order: Normal");
    assert_differences("bfs", "order=random seed=2", "order=random", "Random seed: 2");
    assert_differences("bfs", "repeats=none node-limit=9", NULL,
                       "Repeats to drop: None · Node limit: 9");
}

static void test_other_heuristics(void)
{
    g_autoptr(Position) start = sliding(CLASSROOM, "blank-first");
    Query query = query_for(start, "greedy", "manhattan");
    g_autoptr(GArray) heuristics = comparison_other_heuristics(start, &query);
    g_autoptr(GArray) strategies = comparison_other_strategies(start, &query);

    g_assert_cmpuint(heuristics->len, ==, 2);
    g_assert_true(g_array_index(heuristics, Query, 0).strategy == &strategy_greedy);
    g_assert_cmpstr(g_array_index(heuristics, Query, 0).options.heuristic->id, ==, "misplaced");
    g_assert_true(g_array_index(strategies, Query, 0).strategy == &strategy_bfs);
    for (guint i = 0; i < strategies->len; i++) {
        g_assert_true(g_array_index(strategies, Query, i).strategy != &strategy_greedy);
        g_assert_cmpfloat(g_array_index(strategies, Query, i).options.limits.seconds, ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/two-runs/shorter-waits", test_shorter_waits);
    g_test_add_func("/two-runs/searches-start-together", test_searches_start_together);
    g_test_add_func("/two-runs/chosen-speed-stays", test_chosen_speed_stays);
    g_test_add_func("/two-runs/keep-for-comparison", test_keep_for_comparison);
    g_test_add_func("/two-runs/counters-end-at-the-totals", test_counters_end_at_the_totals);
    g_test_add_func("/two-runs/counters-follow-the-cursor-back",
                    test_counters_follow_the_cursor_back);
    g_test_add_func("/two-runs/differences", test_differences);
    g_test_add_func("/two-runs/other-heuristics", test_other_heuristics);
    int status = g_test_run();
    WAIT_UNTIL(!jobs_are_outstanding());
    return status;
}
