#include "model/jobs/job-runner.h"
#include "model/tab/narration.h"
#include "puzzles/sliding/sliding.h"
#include "search/store/memory-budget.h"
#include "support/fixtures.h"

static EdgWorkbench *workbench_on(const char *text, const char *goal)
{
    EdgWorkbench *workbench = edg_workbench_new(&sliding_puzzle);
    g_autoptr(Position) position = sliding(text, goal);
    edg_workbench_edit(workbench, position);
    return workbench;
}

static void use_strategy(EdgWorkbench *workbench, const char *id)
{
    Query query = query_for(edg_workbench_position(workbench), id, NULL);
    edg_workbench_set_query(workbench, &query);
}

static void test_late_answer_is_dropped(void)
{
    g_autoptr(EdgWorkbench) workbench = workbench_on(CLASSROOM, "blank-first");
    edg_workbench_solve(workbench);
    /* The answer is now posted, but not yet delivered. */
    while (!g_main_context_pending(NULL))
        g_usleep(100);
    g_assert_true(edg_workbench_paste(workbench, "102345678", NULL));
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_null(edg_workbench_answer(workbench));
}

static void act_at_random(EdgWorkbench *workbench, GRand *random)
{
    static void (*const actions[])(EdgWorkbench *) = {
        edg_workbench_solve,           edg_workbench_solve, edg_workbench_stop,
        edg_workbench_shuffle,         edg_workbench_undo,  edg_workbench_redo,
        edg_workbench_restart,         edg_workbench_hint,  edg_workbench_hint,
        edg_workbench_toggle_playback,
    };
    actions[g_rand_int_range(random, 0, G_N_ELEMENTS(actions))](workbench);
    edg_workbench_advance(workbench, g_rand_double(random));
    if (g_rand_boolean(random))
        WAIT_UNTIL(!jobs_are_outstanding());
}

static void test_no_answer_is_ever_stale(void)
{
    g_autoptr(EdgWorkbench) workbench = workbench_on(CLASSROOM, "blank-first");
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    guint answers = 0;
    g_random_set_seed(4); /* For the shuffles. */
    use_strategy(workbench, "astar");
    for (guint round = 0; round < 600; round++) {
        act_at_random(workbench, random);
        const Answer *answer = edg_workbench_answer(workbench);
        g_auto(Narration) status = narrate_status(workbench);
        g_autoptr(EdgInspection) inspection = edg_inspection_new(workbench);
        g_auto(Narration) caption = narrate_caption(inspection);
        g_assert_nonnull(status.headline);
        if (edg_workbench_is_replaying(workbench))
            assert_contains(caption.headline, "Tile ");
        if (answer != NULL)
            g_assert_true(
                position_equal(answer_position(answer, 0), edg_workbench_position(workbench)));
        answers += answer != NULL;
    }
    g_assert_cmpuint(answers, >, 50);
}

/* Each of these fits the budget alone, and no two fit together. */
static void test_solving_again_waits_for_the_memory(void)
{
    g_autoptr(EdgWorkbench) workbench = workbench_on(CLASSROOM, "blank-first");
    memory_budget_set_limit(7 * MEBIBYTE);
    use_strategy(workbench, "bfs");
    for (guint round = 0; round < 3; round++) {
        edg_workbench_solve(workbench);
        WAIT_UNTIL(memory_budget_used() > 3 * MEBIBYTE || edg_workbench_answer(workbench) != NULL);
    }
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_cmpuint(answer_length(edg_workbench_answer(workbench)), ==, 27);
    memory_budget_set_limit(MEMORY_BUDGET_DEFAULT);
}

static void test_closing_ends_the_search(void)
{
    EdgWorkbench *workbench = workbench_on(ENDLESS, "blank-first");
    use_strategy(workbench, "idastar");
    edg_workbench_solve(workbench);
    WAIT_UNTIL(memory_budget_used() > 0);
    g_assert_finalize_object(workbench);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_cmpuint(memory_budget_used(), ==, 0);
}

static void test_typing_is_one_edit(void)
{
    g_autoptr(EdgWorkbench) workbench = workbench_on(CLASSROOM, "876543210");
    g_autoptr(Position) before = position_ref(edg_workbench_position(workbench));
    g_autoptr(Position) wanted = sliding("1 2 3/4 5 0/7 8 6", "876543210");

    g_assert_true(edg_workbench_type(workbench, "1 2 3/4 5 0", NULL));
    g_assert_false(edg_workbench_type(workbench, "1 2 3/4 5 0/7", NULL));
    g_assert_true(edg_workbench_type(workbench, "1 2 3/4 5 0/7 8 6", NULL));
    g_assert_true(position_equal(edg_workbench_position(workbench), wanted));
    edg_workbench_undo(workbench);
    g_assert_true(position_equal(edg_workbench_position(workbench), before));
}

static Hint take_hint(EdgWorkbench *workbench)
{
    Hint hint;
    edg_workbench_hint(workbench);
    WAIT_UNTIL(hint_finder_hint(edg_workbench_coach(workbench), &hint));
    edg_workbench_hint(workbench);
    return hint;
}

static void test_hints_lead_home_by_one_plan(void)
{
    g_autoptr(EdgWorkbench) workbench = workbench_on(CLASSROOM, "blank-first");
    for (guint left = 27; left > 0; left--)
        g_assert_cmpuint(take_hint(workbench).moves_left, ==, left);
    WAIT_UNTIL(!jobs_are_outstanding());

    g_auto(Narration) status = narrate_status(workbench);
    g_assert_cmpstr(status.headline, ==, "You solved it in 27 moves");
    g_assert_cmpstr(status.detail, ==, "Perfect: that is the fewest possible.");
}

static void test_hints_on_a_large_board_keep_their_plan(void)
{
    g_autoptr(EdgWorkbench) workbench = edg_workbench_new(&sliding_puzzle);
    g_autoptr(Position) large = sliding_of_size(6, 6, NULL);
    edg_workbench_edit(workbench, large);

    Hint first = take_hint(workbench);
    g_assert_false(first.plan->result.optimal);
    for (guint step = 1; step < 20; step++)
        g_assert_cmpuint(take_hint(workbench).moves_left, <=, first.moves_left - step);
}

static void test_failed_hint_says_why(void)
{
    g_autoptr(EdgWorkbench) workbench = workbench_on(ENDLESS, "blank-first");
    g_assert_true(memory_budget_take(2 * MEMORY_BUDGET_DEFAULT, MEMORY_BUDGET_DEFAULT));
    edg_workbench_hint(workbench);
    WAIT_UNTIL(!jobs_are_outstanding());
    memory_budget_give_back(2 * MEMORY_BUDGET_DEFAULT);

    g_auto(Narration) status = narrate_status(workbench);
    g_assert_cmpstr(status.headline, ==, "No hint could be found");
    assert_contains(status.detail, "memory limit");
}

static void test_solve_starts_from_the_position_reached(void)
{
    g_autoptr(EdgWorkbench) workbench = workbench_on(CLASSROOM, "blank-first");
    take_hint(workbench);
    edg_workbench_solve(workbench);
    WAIT_UNTIL(edg_workbench_answer(workbench) != NULL);
    g_assert_cmpuint(answer_length(edg_workbench_answer(workbench)), ==, 26);
    edg_workbench_undo(workbench);
    assert_position(edg_workbench_position(workbench), CLASSROOM);
    g_assert_null(edg_workbench_answer(workbench));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/workbench/late-answer-is-dropped", test_late_answer_is_dropped);
    g_test_add_func("/workbench/no-answer-is-ever-stale", test_no_answer_is_ever_stale);
    g_test_add_func("/workbench/solving-again", test_solving_again_waits_for_the_memory);
    g_test_add_func("/workbench/closing-ends-the-search", test_closing_ends_the_search);
    g_test_add_func("/workbench/typing-is-one-edit", test_typing_is_one_edit);
    g_test_add_func("/workbench/hints-lead-home", test_hints_lead_home_by_one_plan);
    g_test_add_func("/workbench/hints-on-a-large-board",
                    test_hints_on_a_large_board_keep_their_plan);
    g_test_add_func("/workbench/solve-after-play", test_solve_starts_from_the_position_reached);
    g_test_add_func("/workbench/failed-hint", test_failed_hint_says_why);
    int status = g_test_run();
    WAIT_UNTIL(!jobs_are_outstanding());
    return status;
}
