/* Layouts and slow reading, which the Graph tab has. */
#include "model/jobs/job-runner.h"
#include "model/jobs/puzzle-task.h"
#include "model/narration/narration.h"
#include "puzzles/graph/graph-puzzle.h"
#include "support/fixtures.h"

#define DOT "digraph { S -> X -> G }"

static void wait_for_work(void)
{
    WAIT_UNTIL(!puzzle_tasks_are_outstanding() && !jobs_are_outstanding());
}

static void nudge(EdgTab *tab)
{
    const Position *position = edg_tab_position(tab);
    g_autoptr(GArray) layout = g_array_copy(position->layout);
    g_array_index(layout, Place, 0).x /= 2;
    g_autoptr(Position) moved = position_with_layout(position, layout);
    edg_setup_edit(edg_tab_setup(tab), moved);
}

static void assert_answer_follows_layout(EdgTab *tab)
{
    const Answer *answer = edg_run_answer(edg_tab_run(tab));
    g_assert_nonnull(answer);
    g_assert_true(position_same_layout(answer_position(answer, 2), edg_tab_position(tab)));
}

static void test_layout_keeps_the_answer(void)
{
    g_autoptr(EdgTab) tab = edg_tab_new(&graph_puzzle);
    g_autoptr(Position) first = position_ref(edg_tab_position(tab));

    edg_tab_solve(tab);
    nudge(tab);
    wait_for_work();
    assert_answer_follows_layout(tab);
    nudge(tab);
    assert_answer_follows_layout(tab);
    edg_tab_undo(tab);
    edg_tab_undo(tab);
    assert_answer_follows_layout(tab);
    g_assert_true(position_same_layout(first, edg_tab_position(tab)));
}

static void test_import_and_layout_are_one_step(void)
{
    g_autoptr(EdgTab) tab = edg_tab_new(&graph_puzzle);
    g_assert_true(edg_setup_paste(edg_tab_setup(tab), DOT, NULL));
    g_assert_false(edg_tab_can_solve(tab));
    wait_for_work();
    assert_position(edg_tab_position(tab), "S>X X>G");
    g_assert_nonnull(edg_tab_position(tab)->layout);
    edg_tab_undo(tab);
    g_assert_false(edg_tab_can_undo(tab));
}

static void test_late_tasks_are_dropped(void)
{
    EdgTab *tab = edg_tab_new(&graph_puzzle);
    edg_setup_paste(edg_tab_setup(tab), DOT, NULL);
    edg_setup_paste(edg_tab_setup(tab), "S-P P-Q Q-R R-T T-U U-G", NULL);
    edg_setup_paste(edg_tab_setup(tab), "S-G", NULL);
    wait_for_work();
    assert_position(edg_tab_position(tab), "S-G");
    g_assert_cmpuint(edg_tab_position(tab)->layout->len, ==, 2);

    edg_setup_paste(edg_tab_setup(tab), DOT, NULL);
    g_assert_finalize_object(tab);
    wait_for_work();
}

static void test_stop_ends_an_import(void)
{
    g_autoptr(EdgTab) tab = edg_tab_new(&graph_puzzle);
    edg_setup_paste(edg_tab_setup(tab), DOT, NULL);
    edg_tab_stop(tab);
    g_assert_true(edg_tab_can_solve(tab));
    wait_for_work();
    g_assert_false(edg_tab_can_undo(tab));
}

static void test_typed_places_count(void)
{
    g_autoptr(EdgTab) tab = edg_tab_new(&graph_puzzle);
    edg_setup_paste(edg_tab_setup(tab), "S-G at(S)=0,0 at(G)=1,0", NULL);
    edg_setup_type(edg_tab_setup(tab), "S-G at(S)=2,0 at(G)=1,0", NULL);
    g_assert_cmpfloat(g_array_index(edg_tab_position(tab)->layout, Place, 0).x, ==, 0);
}

static void keep_reason(char **kept, const char *reason)
{
    *kept = g_strdup(reason);
}

static void test_failed_import_changes_nothing(void)
{
    g_autoptr(EdgTab) tab = edg_tab_new(&graph_puzzle);
    g_autofree char *reason = NULL;
    g_signal_connect_swapped(edg_tab_setup(tab), "import-failed", G_CALLBACK(keep_reason), &reason);
    edg_setup_paste(edg_tab_setup(tab), "digraph { S -> }", NULL);
    wait_for_work();
    assert_contains(reason, "syntax error");
    g_assert_false(edg_tab_can_undo(tab));
    g_assert_true(edg_tab_can_solve(tab));
}

static void test_finish_compares_costs(void)
{
    g_autoptr(EdgTab) tab = edg_tab_new(&graph_puzzle);
    edg_setup_paste(edg_tab_setup(tab), "S>G:7 S>A:1 A>G:1.5", NULL);
    edg_tab_set_mode(tab, MODE_PLAY);
    edg_tab_move(tab, &(Move){0}, 1);
    wait_for_work();

    g_auto(Narration) status = narrate_status(tab);
    g_assert_cmpstr(status.headline, ==, "You solved it in 1 move at a cost of 7");
    assert_contains(status.detail, "The least possible cost is 2.5.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/layouts/keep-the-answer", test_layout_keeps_the_answer);
    g_test_add_func("/layouts/import-is-one-step", test_import_and_layout_are_one_step);
    g_test_add_func("/layouts/late-tasks-are-dropped", test_late_tasks_are_dropped);
    g_test_add_func("/layouts/stop-ends-an-import", test_stop_ends_an_import);
    g_test_add_func("/layouts/typed-places-count", test_typed_places_count);
    g_test_add_func("/layouts/failed-import", test_failed_import_changes_nothing);
    g_test_add_func("/layouts/finish-compares-costs", test_finish_compares_costs);
    return g_test_run();
}
