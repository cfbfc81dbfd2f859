/* Where play begins, on every puzzle: Next Puzzle, Play from Here, Solve from Here and Use as
 * Start, with their undo and a restart of the app. */
#include "model/jobs/job-runner.h"
#include "model/jobs/puzzle-task.h"
#include "model/session/tab-state.h"
#include "model/tab/next-puzzle.h"
#include "model/tab/transfer.h"
#include "puzzle/registry.h"
#include "support/fixtures.h"

static void wait_for_work(void)
{
    WAIT_UNTIL(!jobs_are_outstanding() && !puzzle_tasks_are_outstanding());
}

/* With two players, no reply changes the position behind the test's back. */
static EdgTab *tab_of(const Puzzle *puzzle, const char *text)
{
    EdgTab *tab = edg_tab_new(puzzle);
    g_assert_true(text == NULL || edg_setup_paste(edg_tab_setup(tab), text, NULL));
    edg_tab_set_match(tab, &(Match){SEATING_TWO_PEOPLE, 0});
    edg_tab_set_visible(tab, TRUE);
    wait_for_work();
    return tab;
}

static const PlayState *played(EdgTab *tab)
{
    return play_state(edg_tab_play(tab));
}

static char *text_of(const Position *position)
{
    g_autofree char *line = position_puzzle(position)->notation.format(position);
    g_autofree char *state =
        position_puzzle(position)->moves_a_token ? position_format_state(position) : NULL;
    return g_strjoin(" at ", line, state, NULL);
}

/* A document leaves out the coins on the pans, so the texts are compared. */
static void assert_alike(const Position *a, const Position *b)
{
    g_autofree char *text_a = text_of(a), *text_b = text_of(b);
    g_assert_cmpstr(text_a, ==, text_b);
    g_assert_true(position_equal(a, b) || problem_has(position_problem(a), TRAIT_PLAN));
}

static void assert_survives_a_restart(EdgTab *tab)
{
    g_autoptr(GError) error = NULL;
    g_auto(TabState) state = tab_state_of(tab);
    g_autofree char *text = tab_state_write(&state);
    g_autoptr(EdgTab) again = tab_state_read(edg_tab_puzzle(tab), text, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpint(edg_tab_mode(again), ==, MODE_PLAY);
    assert_alike(edg_setup_start(edg_tab_setup(again)), edg_setup_start(edg_tab_setup(tab)));
    assert_alike(played(again)->start, played(tab)->start);
    assert_alike(played(again)->position, played(tab)->position);
    g_assert_cmpint(played(again)->start->layout != NULL, ==, played(tab)->start->layout != NULL);
}

static EdgRun *solved(EdgTab *tab)
{
    edg_tab_solve(tab);
    wait_for_work();
    edg_run_pause(edg_tab_run(tab));
    return edg_tab_run(tab);
}

static void make_first_move(EdgTab *tab)
{
    const StateSpace *space = &position_problem(edg_tab_position(tab))->space;
    g_autofree Move *moves = g_new(Move, space->max_moves);
    g_assert_cmpuint(space->moves(space->rules, edg_tab_position(tab)->state, moves), >, 0);
    g_assert_true(edg_tab_move(tab, moves, 1));
}

static void test_next_puzzle(const void *puzzle)
{
    g_autoptr(EdgTab) tab = tab_of(puzzle, NULL);
    g_autoptr(Position) start = position_ref(edg_setup_start(edg_tab_setup(tab)));
    const GameInfo *game = edg_tab_puzzle(tab)->game;
    edg_tab_set_mode(tab, MODE_PLAY);
    for (guint round = 0; round < 8; round++) {
        make_first_move(tab);
        g_autoptr(Position) left = position_ref(played(tab)->position);
        g_autofree char *before = text_of(played(tab)->start);
        next_puzzle_begin(tab);
        g_autoptr(Position) next = position_ref(played(tab)->position);
        g_autofree char *after = text_of(next);

        g_assert_cmpuint(played(tab)->moves->len, ==, 0);
        g_assert_false(position_is_goal(next));
        g_assert_cmpint(next->layout != NULL, ==, start->layout != NULL);
        if (game == NULL || game->new_game == NULL) {
            g_autoptr(Answer) answer = solve(next, "auto", NULL);
            g_assert_true(answer_is_solved(answer));
            g_assert_cmpstr(after, !=, before);
        }
        assert_survives_a_restart(tab);
        edg_tab_undo(tab);
        g_assert_true(position_equal(played(tab)->position, left));
        edg_tab_redo(tab);
        make_first_move(tab);
        edg_tab_restart(tab);
        g_assert_true(position_equal(played(tab)->position, next));
        g_assert_true(edg_setup_start(edg_tab_setup(tab)) == start);
    }
    wait_for_work();
}

static void test_next_size_skips_the_unsolvable(void)
{
    g_autoptr(EdgTab) tab = tab_of(puzzle_find("queens"), "0");
    next_puzzle_begin(tab);
    assert_position(edg_tab_position(tab), "0 0 0 0");
}

/* Play may refuse a position only if the puzzle itself finds fault with it. */
static void check_play_from_here(EdgTab *tab)
{
    g_autoptr(Position) shown = position_ref(edg_tab_shown_position(tab));
    g_autoptr(Position) start = position_ref(edg_setup_start(edg_tab_setup(tab)));
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(shown);
    transfer_play_from_here(tab);
    g_assert_true(edg_setup_start(edg_tab_setup(tab)) == start);
    if (edg_tab_mode(tab) == MODE_WATCH) {
        g_assert_true(diagnosis->verdict == VERDICT_ILLEGAL ||
                      diagnosis->verdict == VERDICT_UNSOLVABLE);
        return;
    }
    assert_alike(edg_tab_position(tab), shown);
    assert_survives_a_restart(tab);
    if (!position_equal(edg_tab_position(tab), start)) {
        g_assert_true(position_is_goal(shown) ||
                      play_attempt(edg_tab_play(tab))->eligibility == HAD_HELP);
        edg_tab_undo(tab);
        g_assert_true(position_equal(edg_tab_position(tab), start));
    }
    edg_tab_set_mode(tab, MODE_WATCH);
    wait_for_work();
}

static void test_play_from_a_solution(const void *puzzle)
{
    g_autoptr(EdgTab) tab = tab_of(puzzle, NULL);
    edg_tab_set_inspecting(tab, FALSE);
    EdgRun *run = solved(tab);
    guint length = answer_length(edg_run_answer(run));
    for (guint step = 0; step <= length; step++) {
        edg_run_seek(run, step);
        assert_alike(edg_tab_shown_position(tab), answer_position(edg_run_answer(run), step));
        check_play_from_here(tab);
    }
}

static void check_play_from_each_step(EdgTab *tab)
{
    edg_tab_set_inspecting(tab, TRUE);
    EdgRun *run = solved(tab);
    if (edg_run_stepless_solver(run) != NULL) {
        edg_tab_run_textbook(tab);
        WAIT_UNTIL(edg_run_recording(run) != NULL);
    }
    for (Instant step = 1; step <= MIN(40, trace_length(edg_run_recording(run)->trace)); step++) {
        edg_run_go_to(run, step);
        check_play_from_here(tab);
    }
    edg_tab_stop(tab);
    wait_for_work();
}

static void test_play_from_a_search(const void *puzzle)
{
    g_autoptr(EdgTab) tab = tab_of(puzzle, NULL);
    check_play_from_each_step(tab);
}

static void test_play_from_a_backward_search(void)
{
    g_autoptr(EdgTab) tab = tab_of(puzzle_find("graph"), "S>A A>B B>C C>D D>G");
    Query query = query_for(edg_tab_position(tab), "bidirectional", NULL);
    edg_setup_set_query(edg_tab_setup(tab), &query);
    check_play_from_each_step(tab);
}

static void test_play_from_a_clicked_state(const void *puzzle)
{
    g_autoptr(EdgTab) tab = tab_of(puzzle, NULL);
    edg_tab_set_inspecting(tab, TRUE);
    EdgRun *run = solved(tab);
    edg_run_choose_state(run, answer_position(edg_run_answer(run), 2)->state);
    g_assert_true(edg_run_shows_selection(run));
    check_play_from_here(tab);
}

static void test_solve_from_here_keeps_the_moves(const void *puzzle)
{
    g_autoptr(EdgTab) tab = tab_of(puzzle, NULL);
    g_autoptr(Position) start = position_ref(edg_setup_start(edg_tab_setup(tab)));
    edg_tab_set_inspecting(tab, FALSE);
    edg_tab_set_mode(tab, MODE_PLAY);
    make_first_move(tab);
    EdgRun *run = solved(tab);
    g_assert_true(position_equal(edg_run_start(run), played(tab)->position));

    edg_run_seek(run, 0);
    transfer_play_from_here(tab);
    g_assert_cmpuint(played(tab)->moves->len, ==, 1);
    g_assert_true(edg_setup_start(edg_tab_setup(tab)) == start);
    edg_tab_undo(tab);
    g_assert_true(position_equal(edg_tab_position(tab), start));
    wait_for_work();
}

static void test_use_as_start(const void *puzzle)
{
    g_autoptr(EdgTab) tab = tab_of(puzzle, NULL);
    g_autoptr(Position) start = position_ref(edg_setup_start(edg_tab_setup(tab)));
    g_assert_false(transfer_can_use_as_start(tab));
    next_puzzle_begin(tab);
    make_first_move(tab);
    if (edg_tab_puzzle(tab)->moves_a_token) {
        g_assert_false(transfer_can_use_as_start(tab));
        edg_tab_undo(tab);
    } else if (position_equal(edg_tab_position(tab), start)) {
        /* The next puzzle is random, so a move from it may lead back to the start. */
        edg_tab_undo(tab);
    }
    g_autoptr(Position) shown = position_ref(edg_tab_position(tab));
    g_assert_true(transfer_can_use_as_start(tab));
    transfer_use_as_start(tab);
    g_assert_cmpint(edg_tab_mode(tab), ==, MODE_SETUP);
    assert_alike(edg_setup_start(edg_tab_setup(tab)), shown);
    g_assert_null(edg_setup_report(edg_tab_setup(tab)));

    edg_tab_undo(tab);
    g_assert_true(position_equal(edg_tab_position(tab), start));
    edg_tab_set_mode(tab, MODE_PLAY);
    g_assert_true(position_equal(edg_tab_position(tab), shown));
    wait_for_work();
}

static void add_for_each_puzzle(const char *name, GTestDataFunc test)
{
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autofree char *path = g_strdup_printf("/transfer/%s/%s", name, entry->puzzle->id);
        g_test_add_data_func(path, entry->puzzle, test);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_for_each_puzzle("next-puzzle", test_next_puzzle);
    add_for_each_puzzle("from-a-solution", test_play_from_a_solution);
    add_for_each_puzzle("from-a-search", test_play_from_a_search);
    add_for_each_puzzle("from-a-clicked-state", test_play_from_a_clicked_state);
    add_for_each_puzzle("solve-from-here", test_solve_from_here_keeps_the_moves);
    add_for_each_puzzle("use-as-start", test_use_as_start);
    g_test_add_func("/transfer/next-size", test_next_size_skips_the_unsolvable);
    g_test_add_func("/transfer/from-a-backward-search", test_play_from_a_backward_search);
    return g_test_run();
}
