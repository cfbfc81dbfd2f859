/* Layouts and slow reading, which the Graph tab has. */
#include "model/jobs/job-runner.h"
#include "model/jobs/puzzle-task.h"
#include "model/tab/narration.h"
#include "puzzles/graph/graph-puzzle.h"
#include "support/fixtures.h"

#define DOT "digraph { S -> X -> G }"

static void wait_for_work(void)
{
    WAIT_UNTIL(!puzzle_tasks_are_outstanding() && !jobs_are_outstanding());
}

static void nudge(EdgWorkbench *workbench)
{
    const Position *position = edg_workbench_position(workbench);
    g_autoptr(GArray) layout = g_array_copy(position->layout);
    g_array_index(layout, Place, 0).x /= 2;
    g_autoptr(Position) moved = position_with_layout(position, layout);
    edg_workbench_edit(workbench, moved);
}

static void assert_answer_follows_layout(EdgWorkbench *workbench)
{
    const Answer *answer = edg_workbench_answer(workbench);
    g_assert_nonnull(answer);
    g_assert_true(
        position_same_layout(answer_position(answer, 2), edg_workbench_position(workbench)));
}

static void test_layout_keeps_the_answer(void)
{
    g_autoptr(EdgWorkbench) workbench = edg_workbench_new(&graph_puzzle);
    g_autoptr(Position) first = position_ref(edg_workbench_position(workbench));

    edg_workbench_solve(workbench);
    nudge(workbench);
    wait_for_work();
    assert_answer_follows_layout(workbench);
    nudge(workbench);
    assert_answer_follows_layout(workbench);
    edg_workbench_undo(workbench);
    edg_workbench_undo(workbench);
    assert_answer_follows_layout(workbench);
    g_assert_true(position_same_layout(first, edg_workbench_position(workbench)));
}

static void test_import_and_layout_are_one_step(void)
{
    g_autoptr(EdgWorkbench) workbench = edg_workbench_new(&graph_puzzle);
    g_assert_true(edg_workbench_paste(workbench, DOT, NULL));
    g_assert_false(edg_workbench_can_solve(workbench));
    wait_for_work();
    assert_position(edg_workbench_position(workbench), "S>X X>G");
    g_assert_nonnull(edg_workbench_position(workbench)->layout);
    edg_workbench_undo(workbench);
    g_assert_false(history_can_undo(edg_workbench_history(workbench)));
}

static void test_late_tasks_are_dropped(void)
{
    EdgWorkbench *workbench = edg_workbench_new(&graph_puzzle);
    edg_workbench_paste(workbench, DOT, NULL);
    edg_workbench_paste(workbench, "S-P P-Q Q-R R-T T-U U-G", NULL);
    edg_workbench_paste(workbench, "S-G", NULL);
    wait_for_work();
    assert_position(edg_workbench_position(workbench), "S-G");
    g_assert_cmpuint(edg_workbench_position(workbench)->layout->len, ==, 2);

    edg_workbench_paste(workbench, DOT, NULL);
    g_assert_finalize_object(workbench);
    wait_for_work();
}

static void test_stop_ends_an_import(void)
{
    g_autoptr(EdgWorkbench) workbench = edg_workbench_new(&graph_puzzle);
    edg_workbench_paste(workbench, DOT, NULL);
    edg_workbench_stop(workbench);
    g_assert_true(edg_workbench_can_solve(workbench));
    wait_for_work();
    g_assert_false(history_can_undo(edg_workbench_history(workbench)));
}

static void test_typed_places_count(void)
{
    g_autoptr(EdgWorkbench) workbench = edg_workbench_new(&graph_puzzle);
    edg_workbench_paste(workbench, "S-G at(S)=0,0 at(G)=1,0", NULL);
    edg_workbench_type(workbench, "S-G at(S)=2,0 at(G)=1,0", NULL);
    g_assert_cmpfloat(g_array_index(edg_workbench_position(workbench)->layout, Place, 0).x, ==, 0);
}

static void keep_reason(char **kept, const char *reason)
{
    *kept = g_strdup(reason);
}

static void test_failed_import_changes_nothing(void)
{
    g_autoptr(EdgWorkbench) workbench = edg_workbench_new(&graph_puzzle);
    g_autofree char *reason = NULL;
    g_signal_connect_swapped(workbench, "import-failed", G_CALLBACK(keep_reason), &reason);
    edg_workbench_paste(workbench, "digraph { S -> }", NULL);
    wait_for_work();
    assert_contains(reason, "syntax error");
    g_assert_false(history_can_undo(edg_workbench_history(workbench)));
    g_assert_true(edg_workbench_can_solve(workbench));
}

static void test_finish_compares_costs(void)
{
    g_autoptr(EdgWorkbench) workbench = edg_workbench_new(&graph_puzzle);
    edg_workbench_paste(workbench, "S>G:7 S>A:1 A>G:1.5", NULL);
    edg_workbench_set_mode(workbench, MODE_PLAY);
    edg_workbench_play(workbench, &(Move){0}, 1);
    wait_for_work();

    g_auto(Narration) status = narrate_status(workbench);
    g_assert_cmpstr(status.headline, ==, "You solved it in 1 move at a cost of 7");
    assert_contains(status.detail, "The least possible cost is 2.5.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/layouts/keep-the-answer", test_layout_keeps_the_answer);
    g_test_add_func("/layouts/import-is-one-step", test_import_and_layout_are_one_step);
    g_test_add_func("/layouts/late-errands-are-dropped", test_late_tasks_are_dropped);
    g_test_add_func("/layouts/stop-ends-an-import", test_stop_ends_an_import);
    g_test_add_func("/layouts/typed-places-count", test_typed_places_count);
    g_test_add_func("/layouts/failed-import", test_failed_import_changes_nothing);
    g_test_add_func("/layouts/finish-compares-costs", test_finish_compares_costs);
    return g_test_run();
}
