/* The Search timeline and Practice, without a window. */
#include "model/jobs/job-runner.h"
#include "model/tab/narration.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/hanoi/hanoi.h"
#include "puzzles/sliding/sliding.h"
#include "support/fixtures.h"

static EdgInspection *open_tab(const Puzzle *puzzle, Visibility sight)
{
    g_autoptr(EdgWorkbench) workbench = edg_workbench_new(puzzle);
    EdgInspection *inspection = edg_inspection_new(workbench);
    WAIT_UNTIL(!edg_workbench_is_arranging(workbench));
    edg_inspection_set_sight(inspection, sight);
    return inspection;
}

/* Takes the position, which may be NULL. */
static void watch_search(EdgInspection *inspection, Position *taken, const char *strategy)
{
    EdgWorkbench *workbench = edg_inspection_workbench(inspection);
    g_autoptr(Position) start =
        taken != NULL ? taken : position_ref(edg_workbench_position(workbench));
    Query query = query_for(start, strategy, NULL);
    edg_workbench_edit(workbench, start);
    edg_workbench_set_query(workbench, &query);
    edg_inspection_set_timeline(inspection, TIMELINE_SEARCH);
    WAIT_UNTIL(edg_inspection_recording(inspection) != NULL &&
               !edg_workbench_is_arranging(workbench));
}

static void assert_says(EdgInspection *inspection, const char *words)
{
    g_auto(Narration) step = narrate_step(inspection);
    g_autofree char *both = g_strjoin("\n", step.headline, step.detail, NULL);
    assert_contains(both, words);
}

static void test_nothing_is_recorded_unseen(void)
{
    g_autoptr(EdgInspection) inspection = open_tab(&hanoi_puzzle, VISIBLE_BOARD);
    edg_workbench_solve(edg_inspection_workbench(inspection));
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_null(edg_inspection_recording(inspection));
    edg_inspection_set_sight(inspection, VISIBLE_INSPECTOR);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_true(edg_inspection_recording(inspection)->query.strategy == &strategy_bfs);
}

static void test_stand_in_and_solution_agree(void)
{
    g_autoptr(EdgInspection) inspection = open_tab(&sliding_puzzle, VISIBLE_INSPECTOR);
    watch_search(inspection, NULL, "auto");
    WAIT_UNTIL(!jobs_are_outstanding());
    assert_says(inspection, "A* search, Manhattan distance, standing in for “Automatic”");

    const Recording *recording = edg_inspection_recording(inspection);
    edg_inspection_set_timeline(inspection, TIMELINE_SOLUTION);
    for (guint move = 0; move <= 27; move++) {
        edg_inspection_seek(inspection, move);
        g_assert_cmpuint(edg_inspection_node(inspection), ==,
                         g_array_index(recording->path, TreeIndex, move));
    }
}

static void test_longer_solution_is_added_to_the_tree(void)
{
    g_autoptr(EdgInspection) inspection = open_tab(&sliding_puzzle, VISIBLE_INSPECTOR);
    watch_search(inspection, NULL, "constructive");
    WAIT_UNTIL(!jobs_are_outstanding());
    edg_inspection_set_timeline(inspection, TIMELINE_SOLUTION);
    g_assert_cmpuint(edg_inspection_playback(inspection)->length, >, 27);
    for (guint move = 0; move <= edg_inspection_playback(inspection)->length; move++) {
        edg_inspection_seek(inspection, move);
        g_autoptr(Position) node = recording_position(edg_inspection_recording(inspection),
                                                      edg_inspection_node(inspection));
        g_assert_true(position_equal(node, edg_inspection_in_hand(inspection)));
    }
}

static void test_exchanged_solution_plays_from_its_start(void)
{
    g_autoptr(EdgInspection) inspection = open_tab(&sliding_puzzle, VISIBLE_BOARD);
    edg_workbench_solve(edg_inspection_workbench(inspection));
    WAIT_UNTIL(!jobs_are_outstanding());
    edg_inspection_seek(inspection, 10);
    edg_inspection_set_sight(inspection, VISIBLE_INSPECTOR);
    WAIT_UNTIL(!jobs_are_outstanding());
    assert_position(edg_inspection_in_hand(inspection), CLASSROOM);
    g_assert_true(edg_inspection_playback(inspection)->playing);
}

static void test_unsolvable_is_no_dead_end(void)
{
    g_autoptr(EdgInspection) inspection = open_tab(&sliding_puzzle, VISIBLE_BOARD);
    watch_search(inspection, sliding("1 2 3/0 5 4", NULL), "auto");
    edg_inspection_seek(inspection, G_MAXUINT);
    assert_says(inspection, "there is no solution");
}

static void test_running_search_can_be_watched(void)
{
    g_autoptr(EdgInspection) inspection = open_tab(&sliding_puzzle, VISIBLE_BOARD);
    EdgWorkbench *workbench = edg_inspection_workbench(inspection);
    watch_search(inspection, sliding(ENDLESS, "blank-first"), "idastar");
    g_assert_true(edg_workbench_is_searching(workbench));
    assert_says(inspection, "only the first part");

    edg_inspection_seek(inspection, 20);
    edg_workbench_stop(workbench);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_cmpuint(edg_inspection_cursor(inspection), ==, 21);

    /* A search that was stopped after the recording was full needs no new one. */
    Query query =
        recording_query(edg_workbench_position(workbench), edg_workbench_asked(workbench), NULL);
    g_autoptr(Recording) full =
        record(edg_workbench_position(workbench), edg_workbench_asked(workbench), NULL);
    query.options.limits.nodes = full->result.stats.expanded + 1;
    g_assert_true(recording_serves(full, &query));
    query.options.limits.nodes = 1000;
    g_assert_false(recording_serves(full, &query));
}

static void test_long_recording_goes_and_comes_back(void)
{
    g_autoptr(EdgInspection) inspection = open_tab(&sliding_puzzle, VISIBLE_BOARD);
    watch_search(inspection, NULL, "bfs");
    WAIT_UNTIL(!jobs_are_outstanding());
    edg_inspection_seek(inspection, 5000);
    edg_inspection_set_sight(inspection, VISIBLE_NONE);
    g_assert_null(edg_inspection_recording(inspection));
    edg_inspection_set_sight(inspection, VISIBLE_BOARD);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_cmpuint(edg_inspection_cursor(inspection), ==, 5001);
}

static void test_position_is_never_changed(void)
{
    g_autoptr(EdgInspection) inspection = open_tab(&sliding_puzzle, VISIBLE_INSPECTOR);
    EdgWorkbench *workbench = edg_inspection_workbench(inspection);
    watch_search(inspection, NULL, "astar");
    WAIT_UNTIL(!jobs_are_outstanding());

    edg_inspection_toggle_playback(inspection);
    edg_inspection_advance(inspection, 1);
    assert_position(edg_inspection_in_hand(inspection), "5 3 6/8 0 1/2 7 4");
    edg_inspection_choose_node(inspection, 2);
    assert_position(edg_inspection_in_hand(inspection), "5 3 6/8 7 1/0 2 4");
    g_assert_false(edg_inspection_playback(inspection)->playing);
    assert_position(edg_workbench_position(workbench), CLASSROOM);

    edg_workbench_shuffle(workbench);
    g_assert_null(edg_inspection_recording(inspection));
    g_assert_true(
        position_equal(edg_inspection_in_hand(inspection), edg_workbench_position(workbench)));
}

static void pick(EdgInspection *inspection, const char *name, const char *verdict)
{
    const Position *position = edg_workbench_position(edg_inspection_workbench(inspection));
    g_autoptr(Position) there = graph_puzzle.options[0].set(position, name, NULL);
    edg_inspection_choose_state(inspection, there->state);
    assert_says(inspection, verdict);
}

static EdgInspection *practise(const char *graph, const char *strategy)
{
    EdgInspection *inspection = open_tab(&graph_puzzle, VISIBLE_BOARD);
    watch_search(inspection, position_of(&graph_puzzle, graph, NULL, NULL), strategy);
    WAIT_UNTIL(!jobs_are_outstanding());
    edg_inspection_set_practising(inspection, TRUE);
    return inspection;
}

static void test_practice_breadth_first(void)
{
    g_autoptr(EdgInspection) inspection = practise("S-A S-B A-B A-C B-G", "bfs");
    assert_says(inspection, "Among equals, the one that was made first.");
    pick(inspection, "B", "No. It ties (depth 1)");
    pick(inspection, "G", "has not come to that state");
    pick(inspection, "S", "already expanded");
    pick(inspection, "A", "Right.");
    pick(inspection, "C", "It has depth 2, and another waiting node has only depth 1.");
    pick(inspection, "B", "Right.");
    pick(inspection, "C", "You got 1 of 3 right"); /* Only G is left, so it is not asked. */
}

static void test_practice_depth_first(void)
{
    g_autoptr(EdgInspection) inspection = practise("S>A S>B A>C A>D C>A B>G", "dfs");
    pick(inspection, "B", "Visit 1 has an earlier child");
    pick(inspection, "A", "Right.");
    pick(inspection, "B", "visit 2 is deeper");
    pick(inspection, "C", "Right.");
    pick(inspection, "A", "pruned (seen before)");
    pick(inspection, "D", "Right.");
}

static void test_practice_ties_in_astar(void)
{
    g_autoptr(EdgInspection) inspection =
        practise("S>A:1 S>B:2 S>C:4 A>G:2 B>G:1 h(A)=2 h(B)=1", "astar");
    pick(inspection, "C", "It has f\u00a0=\u00a04\u00a0+\u00a00 =\u00a04");
    pick(inspection, "A", "the tie goes to the greater g");
    pick(inspection, "B", "Right.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/inspection/nothing-is-recorded-unseen", test_nothing_is_recorded_unseen);
    g_test_add_func("/inspection/stand-in-and-solution-agree", test_stand_in_and_solution_agree);
    g_test_add_func("/inspection/unsolvable-is-no-dead-end", test_unsolvable_is_no_dead_end);
    g_test_add_func("/inspection/running-search-can-be-watched",
                    test_running_search_can_be_watched);
    g_test_add_func("/inspection/long-recording-goes-and-comes-back",
                    test_long_recording_goes_and_comes_back);
    g_test_add_func("/inspection/position-is-never-changed", test_position_is_never_changed);
    g_test_add_func("/inspection/practice-breadth-first", test_practice_breadth_first);
    g_test_add_func("/inspection/practice-depth-first", test_practice_depth_first);
    g_test_add_func("/inspection/practice-ties-in-astar", test_practice_ties_in_astar);
    g_test_add_func("/inspection/longer-solution-is-added-to-the-tree",
                    test_longer_solution_is_added_to_the_tree);
    g_test_add_func("/inspection/exchanged-solution-plays-from-its-start",
                    test_exchanged_solution_plays_from_its_start);
    return g_test_run();
}
