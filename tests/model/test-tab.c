#include "model/jobs/job-runner.h"
#include "model/narration/narration.h"
#include "model/tab/transfer.h"
#include "puzzles/sliding/sliding.h"
#include "search/store/memory-budget.h"
#include "support/fixtures.h"

static EdgTab *tab_on(const char *text, const char *goal)
{
    EdgTab *tab = edg_tab_new(&sliding_puzzle);
    g_autoptr(Position) position = sliding(text, goal);
    edg_setup_edit(edg_tab_setup(tab), position);
    return tab;
}

static void use_strategy(EdgTab *tab, const char *id)
{
    Query query = query_for(edg_tab_position(tab), id, NULL);
    edg_setup_set_query(edg_tab_setup(tab), &query);
}

static void test_late_answer_is_dropped(void)
{
    g_autoptr(EdgTab) tab = tab_on(CLASSROOM, "blank-first");
    edg_tab_solve(tab);
    /* The answer is now posted, but not yet delivered. */
    while (!g_main_context_pending(NULL))
        g_usleep(100);
    g_assert_true(edg_setup_paste(edg_tab_setup(tab), "102345678", NULL));
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_null(edg_run_answer(edg_tab_run(tab)));
}

static void shuffle(EdgTab *tab)
{
    edg_setup_shuffle(edg_tab_setup(tab));
}

static void toggle_playback(EdgTab *tab)
{
    edg_run_toggle_playback(edg_tab_run(tab));
}

static void act_at_random(EdgTab *tab, GRand *random)
{
    static void (*const actions[])(EdgTab *) = {
        edg_tab_solve, edg_tab_solve,   edg_tab_stop, shuffle,      edg_tab_undo,
        edg_tab_redo,  edg_tab_restart, edg_tab_hint, edg_tab_hint, toggle_playback,
    };
    actions[g_rand_int_range(random, 0, G_N_ELEMENTS(actions))](tab);
    edg_run_advance(edg_tab_run(tab), g_rand_double(random));
    if (g_rand_boolean(random))
        WAIT_UNTIL(!jobs_are_outstanding());
}

static void test_no_answer_is_ever_stale(void)
{
    g_autoptr(EdgTab) tab = tab_on(CLASSROOM, "blank-first");
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    guint answers = 0;
    g_random_set_seed(4); /* For the shuffles. */
    use_strategy(tab, "astar");
    for (guint round = 0; round < 600; round++) {
        act_at_random(tab, random);
        const Answer *answer = edg_run_answer(edg_tab_run(tab));
        g_auto(Narration) status = narrate_status(tab);
        g_assert_nonnull(status.headline);
        if (edg_tab_mode(tab) == MODE_WATCH && edg_run_shows_move(edg_tab_run(tab)))
            assert_contains(status.detail, "Tile ");
        if (answer != NULL && edg_tab_mode(tab) != MODE_PLAY)
            g_assert_true(position_equal(answer_position(answer, 0), edg_tab_position(tab)));
        answers += answer != NULL;
    }
    g_assert_cmpuint(answers, >, 50);
}

/* Each of these fits the budget alone, and no two fit together. */
static void test_solving_again_waits_for_the_memory(void)
{
    g_autoptr(EdgTab) tab = tab_on(CLASSROOM, "blank-first");
    memory_budget_set_limit(7 * MEBIBYTE);
    use_strategy(tab, "bfs");
    for (guint round = 0; round < 3; round++) {
        edg_tab_solve(tab);
        WAIT_UNTIL(memory_budget_used() > 3 * MEBIBYTE || edg_run_answer(edg_tab_run(tab)) != NULL);
    }
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_cmpuint(answer_length(edg_run_answer(edg_tab_run(tab))), ==, 27);
    memory_budget_set_limit(MEMORY_BUDGET_DEFAULT);
}

static void test_closing_ends_the_search(void)
{
    EdgTab *tab = tab_on(ENDLESS, "blank-first");
    use_strategy(tab, "idastar");
    edg_tab_solve(tab);
    WAIT_UNTIL(memory_budget_used() > 0);
    g_assert_finalize_object(tab);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_cmpuint(memory_budget_used(), ==, 0);
}

static void test_typing_is_one_edit(void)
{
    g_autoptr(EdgTab) tab = tab_on(CLASSROOM, "876543210");
    g_autoptr(Position) before = position_ref(edg_tab_position(tab));
    g_autoptr(Position) wanted = sliding("1 2 3/4 5 0/7 8 6", "876543210");

    g_assert_true(edg_setup_type(edg_tab_setup(tab), "1 2 3/4 5 0", NULL));
    g_assert_false(edg_setup_type(edg_tab_setup(tab), "1 2 3/4 5 0/7", NULL));
    g_assert_true(edg_setup_type(edg_tab_setup(tab), "1 2 3/4 5 0/7 8 6", NULL));
    g_assert_true(position_equal(edg_tab_position(tab), wanted));
    edg_tab_undo(tab);
    g_assert_true(position_equal(edg_tab_position(tab), before));
}

static Hint take_hint(EdgTab *tab)
{
    Hint hint;
    edg_tab_hint(tab);
    WAIT_UNTIL(hint_finder_hint(play_hints(edg_tab_play(tab)), &hint));
    edg_tab_hint(tab);
    return hint;
}

static void test_hints_lead_home_by_one_plan(void)
{
    g_autoptr(EdgTab) tab = tab_on(CLASSROOM, "blank-first");
    for (guint left = 27; left > 0; left--)
        g_assert_cmpuint(take_hint(tab).moves_left, ==, left);
    WAIT_UNTIL(!jobs_are_outstanding());

    g_auto(Narration) status = narrate_status(tab);
    g_assert_cmpstr(status.headline, ==, "You solved it in 27 moves");
    g_assert_cmpstr(status.detail, ==, "Perfect: that is the fewest possible.");
}

static void test_hints_on_a_large_board_keep_their_plan(void)
{
    g_autoptr(EdgTab) tab = edg_tab_new(&sliding_puzzle);
    g_autoptr(Position) large = sliding_of_size(6, 6, NULL);
    edg_setup_edit(edg_tab_setup(tab), large);

    Hint first = take_hint(tab);
    g_assert_false(first.plan->result.optimal);
    for (guint step = 1; step < 20; step++)
        g_assert_cmpuint(take_hint(tab).moves_left, <=, first.moves_left - step);
}

static void test_failed_hint_says_why(void)
{
    g_autoptr(EdgTab) tab = tab_on(ENDLESS, "blank-first");
    g_assert_true(memory_budget_take(2 * MEMORY_BUDGET_DEFAULT, MEMORY_BUDGET_DEFAULT));
    edg_tab_hint(tab);
    WAIT_UNTIL(!jobs_are_outstanding());
    memory_budget_give_back(2 * MEMORY_BUDGET_DEFAULT);

    g_auto(Narration) status = narrate_status(tab);
    g_assert_cmpstr(status.headline, ==, "No hint could be found");
    assert_contains(status.detail, "memory limit");
}

static const Answer *watch(EdgTab *tab)
{
    edg_tab_set_visible(tab, TRUE);
    edg_tab_set_mode(tab, MODE_WATCH);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_cmpint(edg_tab_mode(tab), ==, MODE_WATCH);
    return edg_run_answer(edg_tab_run(tab));
}

static void test_solve_starts_from_the_position_reached(void)
{
    g_autoptr(EdgTab) tab = tab_on(CLASSROOM, "blank-first");
    take_hint(tab);
    edg_tab_solve(tab);
    WAIT_UNTIL(edg_run_answer(edg_tab_run(tab)) != NULL);
    g_assert_cmpuint(answer_length(edg_run_answer(edg_tab_run(tab))), ==, 26);
    edg_tab_undo(tab);
    g_assert_cmpint(edg_tab_mode(tab), ==, MODE_PLAY);
    assert_position(edg_tab_position(tab), CLASSROOM);
    g_assert_cmpuint(answer_length(watch(tab)), ==, 27);
}

static void test_watch_solves_only_without_a_result(void)
{
    g_autoptr(EdgTab) tab = tab_on(CLASSROOM, "blank-first");
    g_assert_cmpuint(answer_length(watch(tab)), ==, 27);
    guint searches = edg_run_search_count(edg_tab_run(tab));
    for (Mode mode = MODE_SETUP; mode < MODE_WATCH; mode++) {
        edg_tab_set_mode(tab, mode);
        watch(tab);
        g_assert_cmpuint(edg_run_search_count(edg_tab_run(tab)), ==, searches);
    }
    g_assert_true(edg_setup_paste(edg_tab_setup(tab), "102345678", NULL));
    g_assert_cmpint(edg_tab_mode(tab), ==, MODE_SETUP);
    g_assert_cmpuint(answer_length(watch(tab)), ==, 1);
}

static void test_transfers_can_be_undone(void)
{
    g_autoptr(EdgTab) tab = tab_on(CLASSROOM, "blank-first");
    g_autoptr(Position) tenth = position_ref(answer_position(watch(tab), 10));
    edg_run_seek(edg_tab_run(tab), 10);
    transfer_play_from_here(tab);
    g_assert_cmpint(edg_tab_mode(tab), ==, MODE_PLAY);
    g_assert_true(position_equal(edg_tab_position(tab), tenth));
    assert_position(edg_setup_start(edg_tab_setup(tab)), CLASSROOM);
    edg_tab_undo(tab);
    assert_position(edg_tab_position(tab), CLASSROOM);
    edg_tab_redo(tab);

    transfer_use_as_start(tab);
    g_assert_cmpint(edg_tab_mode(tab), ==, MODE_SETUP);
    g_assert_true(position_equal(edg_setup_start(edg_tab_setup(tab)), tenth));
    edg_tab_undo(tab);
    assert_position(edg_setup_start(edg_tab_setup(tab)), CLASSROOM);
    edg_tab_set_mode(tab, MODE_PLAY);
    g_assert_true(position_equal(edg_tab_position(tab), tenth));
}

static void test_two_runs_share_a_timeline(void)
{
    g_autoptr(EdgTab) tab = tab_on(CLASSROOM, "blank-first");
    use_strategy(tab, "constructive");
    guint longer = answer_length(watch(tab));
    edg_tab_keep_for_comparison(tab);
    g_assert_false(edg_tab_is_side_by_side(tab));
    use_strategy(tab, "astar");
    edg_tab_solve(tab);
    g_assert_cmpuint(answer_length(watch(tab)), ==, 27);
    g_assert_true(edg_tab_is_side_by_side(tab));

    EdgRun *second = run_set_second(edg_tab_runs(tab));
    g_assert_true(run_set_leader(edg_tab_runs(tab)) == second);
    for (guint move = 0; move <= longer; move++) {
        edg_run_seek(second, move);
        g_assert_cmpuint(playback_move(edg_run_playback(second)), ==, move);
        g_assert_cmpuint(playback_move(edg_run_playback(edg_tab_run(tab))), ==, MIN(move, 27));
    }
    edg_tab_set_inspecting(tab, TRUE);
    g_assert_cmpint(edg_run_timeline(second), ==, TIMELINE_SEARCH);
    shuffle(tab);
    g_assert_null(run_set_second(edg_tab_runs(tab)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tab/late-answer-is-dropped", test_late_answer_is_dropped);
    g_test_add_func("/tab/no-answer-is-ever-stale", test_no_answer_is_ever_stale);
    g_test_add_func("/tab/solving-again", test_solving_again_waits_for_the_memory);
    g_test_add_func("/tab/closing-ends-the-search", test_closing_ends_the_search);
    g_test_add_func("/tab/typing-is-one-edit", test_typing_is_one_edit);
    g_test_add_func("/tab/hints-lead-home", test_hints_lead_home_by_one_plan);
    g_test_add_func("/tab/hints-on-a-large-board", test_hints_on_a_large_board_keep_their_plan);
    g_test_add_func("/tab/solve-after-play", test_solve_starts_from_the_position_reached);
    g_test_add_func("/tab/failed-hint", test_failed_hint_says_why);
    g_test_add_func("/tab/watch-solves", test_watch_solves_only_without_a_result);
    g_test_add_func("/tab/transfers", test_transfers_can_be_undone);
    g_test_add_func("/tab/two-runs", test_two_runs_share_a_timeline);
    int status = g_test_run();
    WAIT_UNTIL(!jobs_are_outstanding());
    return status;
}
