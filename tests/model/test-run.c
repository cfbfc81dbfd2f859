/* The Search timeline and Practice, without a window. */
#include "model/jobs/job-runner.h"
#include "model/narration/narration.h"
#include "model/narration/watch-narration.h"
#include "puzzle/registry.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/hanoi/hanoi.h"
#include "puzzles/sliding/sliding.h"
#include "support/fixtures.h"

static EdgTab *open_tab(const Puzzle *puzzle)
{
    EdgTab *tab = edg_tab_new(puzzle);
    WAIT_UNTIL(!edg_setup_is_arranging(edg_tab_setup(tab)));
    edg_tab_set_visible(tab, TRUE);
    return tab;
}

/* Takes the position, which may be NULL. */
static void watch_search(EdgTab *tab, Position *taken, const char *strategy)
{
    g_autoptr(Position) start = taken != NULL ? taken : position_ref(edg_tab_position(tab));
    Query query = query_for(start, strategy, NULL);
    edg_setup_edit(edg_tab_setup(tab), start);
    edg_setup_set_query(edg_tab_setup(tab), &query);
    edg_tab_set_inspecting(tab, TRUE);
    edg_tab_solve(tab);
    edg_run_pause(edg_tab_run(tab));
    WAIT_UNTIL(edg_run_recording(edg_tab_run(tab)) != NULL &&
               !edg_setup_is_arranging(edg_tab_setup(tab)));
}

static void assert_says(EdgTab *tab, const char *words)
{
    g_auto(Narration) step = narrate_status(tab);
    g_autofree char *both = g_strjoin("\n", step.headline, step.detail, NULL);
    assert_contains(both, words);
}

static void test_a_new_tab_has_normal_speed(void)
{
    g_autoptr(EdgTab) tab = edg_tab_new(&hanoi_puzzle);
    const Playback *playback = edg_run_playback(edg_tab_run(tab));
    g_assert_cmpfloat(playback_speed_factor(playback, playback->speed), ==, 1);
}

static void test_nothing_is_recorded_unseen(void)
{
    g_autoptr(EdgTab) tab = open_tab(&hanoi_puzzle);
    edg_tab_solve(tab);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_null(edg_run_recording(edg_tab_run(tab)));
    edg_tab_set_inspecting(tab, TRUE);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_true(edg_run_recording(edg_tab_run(tab))->query.strategy == &strategy_bfs);
}

static void test_tree_and_solution_agree(void)
{
    g_autoptr(EdgTab) tab = open_tab(&sliding_puzzle);
    EdgRun *run = edg_tab_run(tab);
    watch_search(tab, NULL, "auto");
    WAIT_UNTIL(!jobs_are_outstanding());
    assert_says(tab, "A* search, Manhattan distance");

    const Recording *recording = edg_run_recording(run);
    edg_run_set_timeline(run, TIMELINE_SOLUTION);
    for (guint move = 0; move <= 27; move++) {
        edg_run_seek(run, move);
        g_assert_cmpuint(edg_run_node(run), ==, g_array_index(recording->path, TreeIndex, move));
    }
}

/* The trace of this search is full long before it ends. */
static void test_solution_is_added_to_a_partial_tree(void)
{
    g_autoptr(EdgTab) tab = open_tab(&sliding_puzzle);
    EdgRun *run = edg_tab_run(tab);
    watch_search(tab, NULL, "iddfs");
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_true(edg_run_recording(run)->trace->cut_short);
    edg_run_set_timeline(run, TIMELINE_SOLUTION);
    g_assert_cmpuint(edg_run_playback(run)->length, ==, 27);
    for (guint move = 0; move <= edg_run_playback(run)->length; move++) {
        edg_run_seek(run, move);
        g_autoptr(Position) node = recording_position(edg_run_recording(run), edg_run_node(run));
        g_assert_true(position_equal(node, edg_run_shown_position(run)));
    }
}

static void test_a_solver_without_steps_offers_a_run(void)
{
    g_autoptr(EdgTab) tab = open_tab(&sliding_puzzle);
    EdgRun *run = edg_tab_run(tab);
    Query query = query_for(edg_tab_position(tab), "constructive", NULL);
    edg_setup_set_query(edg_tab_setup(tab), &query);
    edg_tab_set_inspecting(tab, TRUE);
    edg_tab_solve(tab);
    WAIT_UNTIL(!jobs_are_outstanding());
    guint length = answer_length(edg_run_answer(run));
    g_assert_cmpuint(length, >, 27);
    g_assert_null(edg_run_recording(run));
    g_autofree char *notice = narrate_stepless_solver(edg_run_stepless_solver(run));
    assert_contains(notice, "has no steps to show");

    edg_tab_run_textbook(tab);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_true(edg_run_answer(run)->result.strategy == &strategy_astar);
    g_assert_true(edg_run_recording(run)->result.strategy == &strategy_astar);
    g_assert_true(edg_setup_query(edg_tab_setup(tab))->strategy == query.strategy);
    g_assert_nonnull(run_set_replaced(edg_tab_runs(tab)));

    edg_tab_restore_replaced_run(tab);
    g_assert_cmpuint(answer_length(edg_run_answer(run)), ==, length);
    g_assert_cmpuint(answer_length(edg_run_answer(run_set_replaced(edg_tab_runs(tab)))), ==, 27);
    edg_setup_shuffle(edg_tab_setup(tab));
    g_assert_null(run_set_replaced(edg_tab_runs(tab)));
}

static void test_automatic_uses_astar_on_the_hardest_8_puzzles(void)
{
    static const char *const hardest[] = {"8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1"};
    for (gsize i = 0; i < G_N_ELEMENTS(hardest); i++) {
        g_autoptr(EdgTab) tab = open_tab(&sliding_puzzle);
        watch_search(tab, sliding(hardest[i], "blank-last"), "auto");
        WAIT_UNTIL(!jobs_are_outstanding());
        g_assert_cmpuint(answer_length(edg_run_answer(edg_tab_run(tab))), ==, 31);
        g_assert_true(edg_run_answer(edg_tab_run(tab))->result.strategy == &strategy_astar);
    }
}

/* Returns whether the run had steps to compare with its answer. */
static gboolean check_watching(const Position *start, const Query *query)
{
    g_autoptr(EdgRun) run = edg_run_new(start);
    edg_run_solve(run, query);
    WAIT_UNTIL(!jobs_are_outstanding());
    const Answer *answer = edg_run_answer(run);
    edg_run_set_visibility(run, VISIBLE_INSPECTOR);
    WAIT_UNTIL(!jobs_are_outstanding());

    const Recording *recording = edg_run_recording(run);
    g_assert_true(edg_run_answer(run) == answer);
    g_assert_true((recording == NULL) == (edg_run_stepless_solver(run) != NULL));
    if (recording == NULL || answer->reason != NULL)
        return FALSE;
    const SearchResult *ran = &answer->result, *watched = &recording->result;
    g_assert_true(watched->strategy == ran->strategy && watched->heuristic == ran->heuristic);
    if (recording->trace->cut_short || query->options.find != FIND_FIRST)
        return FALSE;
    g_assert_cmpuint(watched->stats.expanded, ==, ran->stats.expanded);
    g_assert_cmpuint(watched->moves->len, ==, ran->moves->len);
    for (guint i = 0; i < ran->moves->len; i++)
        g_assert_cmpuint(g_array_index(watched->moves, Move, i), ==,
                         g_array_index(ran->moves, Move, i));
    return TRUE;
}

static void test_what_is_watched_is_what_ran(const void *data)
{
    const Puzzle *puzzle = data;
    guint compared = 0;
    for (const Example *example = puzzle->examples; example->name != NULL; example++) {
        g_auto(Document) document = document_of_example(puzzle, example);
        g_autoptr(Diagnosis) diagnosis = diagnosis_new(document.position);
        g_autoptr(GPtrArray) strategies = position_strategies(document.position);
        guint count = diagnosis->verdict == VERDICT_ILLEGAL ? 0
                      : example == puzzle->examples         ? strategies->len
                                                            : 1;
        document.query.options.limits.nodes = 5000;
        for (guint i = 0; i < count; i++) {
            document.query.strategy = strategies->pdata[i];
            compared += check_watching(document.position, &document.query);
        }
    }
    g_assert_cmpuint(compared, >, 0);
}

static void test_recording_keeps_the_playback(void)
{
    g_autoptr(EdgTab) tab = open_tab(&sliding_puzzle);
    EdgRun *run = edg_tab_run(tab);
    edg_tab_solve(tab);
    WAIT_UNTIL(!jobs_are_outstanding());
    edg_run_seek(run, 10);
    g_autoptr(Position) shown = position_ref(edg_run_shown_position(run));
    edg_run_set_visibility(run, VISIBLE_INSPECTOR);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_nonnull(edg_run_recording(run));
    g_assert_true(edg_run_shown_position(run) == shown);
    g_assert_cmpuint(playback_move(edg_run_playback(run)), ==, 10);
}

static void test_unsolvable_is_no_dead_end(void)
{
    g_autoptr(EdgTab) tab = open_tab(&sliding_puzzle);
    watch_search(tab, sliding("1 2 3/0 5 4", NULL), "auto");
    edg_run_seek(edg_tab_run(tab), G_MAXUINT);
    assert_says(tab, "there is no solution");
}

static void test_running_search_can_be_watched(void)
{
    g_autoptr(EdgTab) tab = open_tab(&sliding_puzzle);
    watch_search(tab, sliding(ENDLESS, "blank-first"), "idastar");
    g_assert_true(edg_run_is_searching(edg_tab_run(tab)));
    edg_run_seek(edg_tab_run(tab), 20);
    assert_says(tab, "only the first part");

    edg_tab_stop(tab);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_cmpuint(edg_run_cursor(edg_tab_run(tab)), ==, 21);

    /* A search that was stopped after the recording was full needs no new one. */
    Query query = recording_query(edg_tab_position(tab), edg_run_query(edg_tab_run(tab)), NULL);
    g_autoptr(Recording) full =
        record(edg_tab_position(tab), edg_run_query(edg_tab_run(tab)), NULL);
    query.options.limits.nodes = full->result.stats.expanded + 1;
    g_assert_true(recording_serves(full, &query));
    query.options.limits.nodes = 1000;
    g_assert_false(recording_serves(full, &query));
}

static void test_long_recording_goes_and_comes_back(void)
{
    g_autoptr(EdgTab) tab = open_tab(&sliding_puzzle);
    watch_search(tab, NULL, "bfs");
    WAIT_UNTIL(!jobs_are_outstanding());
    edg_run_seek(edg_tab_run(tab), 5000);
    edg_tab_set_visible(tab, FALSE);
    g_assert_null(edg_run_recording(edg_tab_run(tab)));
    edg_tab_set_visible(tab, TRUE);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_cmpuint(edg_run_cursor(edg_tab_run(tab)), ==, 5001);
}

static void test_position_is_never_changed(void)
{
    g_autoptr(EdgTab) tab = open_tab(&sliding_puzzle);
    watch_search(tab, NULL, "astar");
    WAIT_UNTIL(!jobs_are_outstanding());

    edg_run_toggle_playback(edg_tab_run(tab));
    edg_run_advance(edg_tab_run(tab), 1);
    assert_position(edg_run_shown_position(edg_tab_run(tab)), "5 3 6/8 0 1/2 7 4");
    edg_run_choose_node(edg_tab_run(tab), 2);
    assert_position(edg_run_shown_position(edg_tab_run(tab)), "5 3 6/8 7 1/0 2 4");
    g_assert_false(edg_run_playback(edg_tab_run(tab))->playing);
    assert_position(edg_tab_position(tab), CLASSROOM);

    edg_setup_shuffle(edg_tab_setup(tab));
    g_assert_null(edg_run_recording(edg_tab_run(tab)));
    g_assert_true(position_equal(edg_run_shown_position(edg_tab_run(tab)), edg_tab_position(tab)));
}

static void pick(EdgTab *tab, const char *name, const char *verdict)
{
    const Position *position = edg_tab_position(tab);
    g_autoptr(Position) there = graph_puzzle.options[0].set(position, name, NULL);
    edg_run_choose_state(edg_tab_run(tab), there->state);
    assert_says(tab, verdict);
}

static EdgTab *practise(const char *graph, const char *strategy)
{
    EdgTab *tab = open_tab(&graph_puzzle);
    watch_search(tab, position_of(&graph_puzzle, graph, NULL, NULL), strategy);
    WAIT_UNTIL(!jobs_are_outstanding());
    edg_run_set_practising(edg_tab_run(tab), TRUE);
    return tab;
}

static void test_practice_breadth_first(void)
{
    g_autoptr(EdgTab) tab = practise("S-A S-B A-B A-C B-G", "bfs");
    assert_says(tab, "among equals, the one that was made first.");
    pick(tab, "B", "No. It ties (depth 1)");
    pick(tab, "G", "has not come to that state");
    pick(tab, "S", "already expanded");
    pick(tab, "A", "Right.");
    pick(tab, "C", "It has depth 2, and another waiting node has only depth 1.");
    pick(tab, "B", "Right.");
    pick(tab, "C", "You got 1 of 3 right"); /* Only G is left, so it is not asked. */
}

static void test_practice_depth_first(void)
{
    g_autoptr(EdgTab) tab = practise("S>A S>B A>C A>D C>A B>G", "dfs");
    pick(tab, "B", "Visit 1 has an earlier child");
    pick(tab, "A", "Right.");
    pick(tab, "B", "visit 2 is deeper");
    pick(tab, "C", "Right.");
    pick(tab, "A", "pruned (seen before)");
    pick(tab, "D", "Right.");
}

static void test_practice_ties_in_astar(void)
{
    g_autoptr(EdgTab) tab = practise("S>A:1 S>B:2 S>C:4 A>G:2 B>G:1 h(A)=2 h(B)=1", "astar");
    g_assert_false(search_marks_costs(edg_run_search_marks(edg_tab_run(tab))).f);
    pick(tab, "C", "It has f\u00a0=\u00a04\u00a0+\u00a00 =\u00a04");
    pick(tab, "A", "the tie goes to the greater g");
    pick(tab, "B", "Right.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/run/normal-speed", test_a_new_tab_has_normal_speed);
    g_test_add_func("/run/nothing-is-recorded-unseen", test_nothing_is_recorded_unseen);
    g_test_add_func("/run/tree-and-solution-agree", test_tree_and_solution_agree);
    g_test_add_func("/run/unsolvable-is-no-dead-end", test_unsolvable_is_no_dead_end);
    g_test_add_func("/run/running-search-can-be-watched", test_running_search_can_be_watched);
    g_test_add_func("/run/long-recording-goes-and-comes-back",
                    test_long_recording_goes_and_comes_back);
    g_test_add_func("/run/position-is-never-changed", test_position_is_never_changed);
    g_test_add_func("/run/practice-breadth-first", test_practice_breadth_first);
    g_test_add_func("/run/practice-depth-first", test_practice_depth_first);
    g_test_add_func("/run/practice-ties-in-astar", test_practice_ties_in_astar);
    g_test_add_func("/run/partial-tree", test_solution_is_added_to_a_partial_tree);
    g_test_add_func("/run/solver-without-steps", test_a_solver_without_steps_offers_a_run);
    g_test_add_func("/run/hardest-8-puzzles", test_automatic_uses_astar_on_the_hardest_8_puzzles);
    g_test_add_func("/run/recording-keeps-playback", test_recording_keeps_the_playback);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autofree char *path = g_strconcat("/run/watched-is-what-ran/", entry->puzzle->id, NULL);
        g_test_add_data_func(path, entry->puzzle, test_what_is_watched_is_what_ran);
    }
    return g_test_run();
}
