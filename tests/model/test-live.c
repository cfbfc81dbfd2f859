/* Strokes, and the search that follows them in Set Up. */
#include "model/jobs/job-runner.h"
#include "model/narration/narration.h"
#include "puzzles/maze/maze.h"
#include "support/fixtures.h"
#include "support/maze-edits.h"

static const Position *start_of(EdgTab *tab)
{
    return edg_setup_start(edg_tab_setup(tab));
}

/* These two take the position. */
static void edit(EdgTab *tab, Position *start)
{
    edg_setup_edit(edg_tab_setup(tab), start);
    position_unref(start);
}

static void continue_edit(EdgTab *tab, Position *start)
{
    edg_setup_continue_edit(edg_tab_setup(tab), start);
    position_unref(start);
}

static void choose(EdgTab *tab, const char *strategy, const char *heuristic)
{
    Query query = query_for(start_of(tab), strategy, heuristic);
    edg_setup_set_query(edg_tab_setup(tab), &query);
}

static EdgTab *tab_on_open_maze(guint directions)
{
    EdgTab *tab = edg_tab_new(&maze_puzzle);
    edit(tab, open_maze(30, 20, directions));
    choose(tab, "astar", NULL);
    edg_tab_set_visible(tab, TRUE);
    return tab;
}

static const LiveResult *result_of(EdgTab *tab)
{
    return live_search_result(edg_tab_live_search(tab));
}

static gboolean is_running(EdgTab *tab)
{
    return live_search_is_running(edg_tab_live_search(tab));
}

static const LiveResult *await_result(EdgTab *tab)
{
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_false(is_running(tab));
    g_assert_true(position_equal(result_of(tab)->start, start_of(tab)));
    return result_of(tab);
}

static EdgTab *live_tab(guint directions)
{
    EdgTab *tab = tab_on_open_maze(directions);
    edg_tab_set_live(tab, TRUE);
    await_result(tab);
    return tab;
}

static void assert_clean(EdgTab *tab)
{
    g_assert_false(is_running(tab));
    g_assert_null(result_of(tab));
}

static void assert_status(EdgTab *tab, const char *part)
{
    g_auto(Narration) status = narrate_status(tab);
    g_autofree char *lines = g_strjoin("\n", status.headline, status.detail, NULL);
    assert_contains(lines, part);
}

static void test_stroke_is_one_step(void)
{
    g_autoptr(EdgTab) tab = tab_on_open_maze(4);
    g_autoptr(Position) before = position_ref(start_of(tab));
    EdgSetup *setup = edg_tab_setup(tab);
    guint steps = edg_setup_undo_count(setup);

    /* A stroke may begin on a cell that it does not change. */
    edit(tab, position_ref(before));
    for (guint x = 1; x < 9; x++)
        continue_edit(tab, maze_with_ground(start_of(tab), x, 3, GROUND_WALL));
    g_assert_cmpuint(edg_setup_undo_count(setup), ==, steps + 1);
    edg_setup_undo(setup);
    g_assert_true(position_equal(start_of(tab), before));
    edg_setup_redo(setup);
    g_assert_cmpuint(maze_rules(start_of(tab))->terrain->counts[GROUND_WALL], ==, 8);

    edg_setup_cancel_edit(setup);
    g_assert_cmpuint(edg_setup_undo_count(setup), ==, steps + 1);
}

static void test_stroke_can_leave_no_step(void)
{
    g_autoptr(EdgTab) tab = tab_on_open_maze(4);
    g_autoptr(Position) before = position_ref(start_of(tab));
    EdgSetup *setup = edg_tab_setup(tab);
    guint steps = edg_setup_undo_count(setup);

    edit(tab, maze_with_goal(before, 4, 4));
    continue_edit(tab, position_ref(before));
    g_assert_cmpuint(edg_setup_undo_count(setup), ==, steps);
    continue_edit(tab, maze_with_goal(before, 5, 4));
    edg_setup_cancel_edit(setup);
    g_assert_true(position_equal(start_of(tab), before));
    g_assert_cmpuint(edg_setup_undo_count(setup), ==, steps);
    g_assert_false(edg_setup_can_redo(setup));
}

static void test_solve_turns_it_on(void)
{
    g_autoptr(EdgTab) tab = tab_on_open_maze(4);
    assert_clean(tab);
    edg_tab_practise(tab);
    edg_tab_set_mode(tab, MODE_SETUP);
    assert_clean(tab);

    edg_tab_solve(tab);
    assert_clean(tab);
    edg_tab_set_mode(tab, MODE_SETUP);
    g_assert_cmpfloat(await_result(tab)->cost, ==, 29 + 19);
    g_assert_nonnull(result_of(tab)->flood);
    assert_status(tab, "48");
    assert_status(tab, "expanded");

    edg_tab_set_live(tab, FALSE);
    assert_clean(tab);
    edg_tab_solve(tab);
    edg_tab_set_mode(tab, MODE_SETUP);
    assert_clean(tab);
}

static void test_runs_only_on_screen(void)
{
    g_autoptr(EdgTab) tab = live_tab(4);
    edg_tab_set_visible(tab, FALSE);
    edit(tab, maze_with_goal(start_of(tab), 3, 4));
    assert_clean(tab);
    edg_tab_set_visible(tab, TRUE);
    g_assert_cmpfloat(await_result(tab)->cost, ==, 7);

    edg_setup_set_note(edg_tab_setup(tab), "This changes nothing that is searched.");
    g_assert_false(is_running(tab));
    edg_tab_set_mode(tab, MODE_PLAY);
    assert_clean(tab);
}

/* Each turn of the main loop has an edit before it, as in a drag that outruns the search. */
static void test_keeps_up_with_a_drag(void)
{
    g_autoptr(EdgTab) tab = live_tab(4);
    g_autoptr(Position) last_searched = position_ref(result_of(tab)->start);
    guint results = 0;

    for (guint step = 0; results < 10; step++) {
        continue_edit(tab, maze_with_goal(start_of(tab), 1 + step % 28, 1 + step / 28 % 18));
        continue_edit(tab, maze_with_ground(start_of(tab), 0, 19, (Ground)(2 + step % 5)));
        g_main_context_iteration(NULL, TRUE);
        const LiveResult *result = result_of(tab);
        const MazeRules *rules = maze_rules(result->start);
        g_assert_cmpfloat(result->cost, ==,
                          terrain_x(rules->terrain, rules->goals[0]) +
                              terrain_y(rules->terrain, rules->goals[0]));
        if (!position_equal(result->start, start_of(tab)))
            assert_status(tab, "Before the last change");
        results += result->start != last_searched;
        position_set(&last_searched, result->start);
    }
    await_result(tab);
}

static void test_old_result_needs_the_same_board(void)
{
    g_autoptr(EdgTab) tab = live_tab(4);
    edit(tab, maze_with_goal(start_of(tab), 3, 4));
    g_assert_nonnull(result_of(tab));
    edit(tab, open_maze(20, 30, 4));
    g_assert_null(result_of(tab));
    WAIT_UNTIL(result_of(tab) != NULL);
    g_assert_true(position_equal(result_of(tab)->start, start_of(tab)));

    edit(tab, maze_with_ground(start_of(tab), 0, 1, GROUND_WALL));
    edit(tab, maze_with_ground(start_of(tab), 1, 0, GROUND_WALL));
    g_assert_cmpint(await_result(tab)->status, ==, SEARCH_UNSOLVABLE);
    g_assert_cmpint(edg_tab_verdict(tab), ==, VERDICT_UNSOLVABLE);
}

static void test_follows_the_query(void)
{
    g_autoptr(EdgTab) tab = live_tab(4);
    choose(tab, "bfs", NULL);
    g_assert_cmpuint(await_result(tab)->expanded, >=, 30 * 20 - 3);
    choose(tab, "astar", "manhattan");
    g_assert_true(await_result(tab)->optimal);
    edit(tab, open_maze(30, 20, 8));
    g_assert_false(await_result(tab)->optimal);
    assert_status(tab, "overestimates");
}

static void test_unfit_strategy_comes_back(void)
{
    g_autoptr(EdgTab) tab = live_tab(8);
    EdgSetup *setup = edg_tab_setup(tab);
    choose(tab, "jps", NULL);
    edit(tab, maze_with_ground(start_of(tab), 5, 5, 9));
    g_assert_cmpstr(edg_setup_query(setup)->strategy->id, ==, "auto");
    g_assert_cmpstr(edg_setup_unfit_strategy(setup)->id, ==, "jps");
    g_assert_true(await_result(tab)->optimal);
    edg_setup_undo(setup);
    g_assert_cmpstr(edg_setup_query(setup)->strategy->id, ==, "jps");
    g_assert_null(edg_setup_unfit_strategy(setup));

    edg_setup_redo(setup);
    choose(tab, "ucs", NULL);
    edg_setup_undo(setup);
    g_assert_cmpstr(edg_setup_query(setup)->strategy->id, ==, "ucs");
}

static void test_endless_strategy_is_cut_off(void)
{
    g_autoptr(EdgTab) tab = live_tab(8);
    Query query = query_of(start_of(tab), "iddfs", "repeats=path");
    edg_setup_set_query(edg_tab_setup(tab), &query);
    g_assert_true(await_result(tab)->is_too_slow);
    assert_status(tab, "Too slow");
    g_auto(Narration) status = narrate_status(tab);
    assert_contains(status.detail, "Press Solve");
    g_assert_null(status.explanation);
}

/* A node limit stands in for the time limit, which would depend on the machine. */
static void test_automatic_outlasts_its_flood(void)
{
    g_autoptr(EdgTab) tab = live_tab(8);
    Query query = query_of(start_of(tab), "auto", "node-limit=10");
    edg_setup_set_query(edg_tab_setup(tab), &query);
    const LiveResult *result = await_result(tab);
    g_assert_nonnull(result->moves);
    g_assert_cmpfloat_with_epsilon(result->cost, 10 + 19 * G_SQRT2, 1e-6);
    g_assert_null(result->flood);
    assert_status(tab, "too large to show");

    /* On costly ground the maze's own solver is A* too. */
    edit(tab, maze_with_ground(start_of(tab), 5, 9, 9));
    g_assert_cmpint(await_result(tab)->status, ==, SEARCH_LIMIT);
    g_assert_nonnull(result_of(tab)->flood);

    edg_setup_undo(edg_tab_setup(tab));
    query = query_of(start_of(tab), "astar", "node-limit=10");
    edg_setup_set_query(edg_tab_setup(tab), &query);
    g_assert_cmpint(await_result(tab)->status, ==, SEARCH_LIMIT);
}

static void test_path_is_help_during_a_try(void)
{
    g_autoptr(EdgTab) tab = live_tab(4);
    edg_tab_set_mode(tab, MODE_PLAY);
    g_assert_true(edg_tab_move(tab, &(Move){GO_RIGHT}, 1));
    g_assert_cmpint(play_attempt(edg_tab_play(tab))->eligibility, ==, ELIGIBLE);
    edg_tab_set_mode(tab, MODE_SETUP);
    await_result(tab);
    g_assert_cmpint(play_attempt(edg_tab_play(tab))->eligibility, ==, HAD_HELP);
}

static void test_play_counts_costs(void)
{
    g_autoptr(EdgTab) tab = tab_on_open_maze(4);
    Hint hint;
    edit(tab, maze_with_goal(start_of(tab), 2, 0));
    edit(tab, maze_with_ground(start_of(tab), 1, 0, 9));
    edg_tab_hint(tab);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_cmpfloat(answer_cost(best_finder_answer(play_best(edg_tab_play(tab)))), ==, 4);
    g_assert_true(hint_finder_hint(play_hints(edg_tab_play(tab)), &hint));
    g_assert_cmpuint(hint.move, ==, GO_DOWN);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/live/stroke-is-one-step", test_stroke_is_one_step);
    g_test_add_func("/live/stroke-can-leave-no-step", test_stroke_can_leave_no_step);
    g_test_add_func("/live/solve-turns-it-on", test_solve_turns_it_on);
    g_test_add_func("/live/only-on-screen", test_runs_only_on_screen);
    g_test_add_func("/live/keeps-up", test_keeps_up_with_a_drag);
    g_test_add_func("/live/same-board", test_old_result_needs_the_same_board);
    g_test_add_func("/live/follows-the-query", test_follows_the_query);
    g_test_add_func("/live/unfit-strategy", test_unfit_strategy_comes_back);
    g_test_add_func("/live/cut-off", test_endless_strategy_is_cut_off);
    g_test_add_func("/live/without-flood", test_automatic_outlasts_its_flood);
    g_test_add_func("/live/help", test_path_is_help_during_a_try);
    g_test_add_func("/live/play-counts-costs", test_play_counts_costs);
    return g_test_run();
}
