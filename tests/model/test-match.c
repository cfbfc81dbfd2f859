/* A game's tab without a window: the computer's replies, the values of the moves, and Practice. */
#include "model/jobs/job-runner.h"
#include "model/narration/narration.h"
#include "puzzles/connect4/connect4.h"
#include "puzzles/gametree/gametree.h"
#include "puzzles/tictactoe/tictactoe.h"
#include "study/recording/commentary.h"
#include "support/fixtures.h"

#include <string.h>

static EdgTab *begin_play(const Puzzle *puzzle, const char *text, Seating seating)
{
    EdgTab *tab = edg_tab_new(puzzle);
    g_assert_true(edg_setup_paste(edg_tab_setup(tab), text, NULL));
    edg_tab_set_match(tab, &(Match){seating, puzzle->game->usual_level});
    edg_tab_set_mode(tab, MODE_PLAY);
    return tab;
}

static void await_reply(EdgTab *tab)
{
    g_assert_true(play_awaits_reply(edg_tab_play(tab)));
    g_assert_false(edg_tab_can_hint(tab));
    WAIT_UNTIL(!play_awaits_reply(edg_tab_play(tab)));
}

static void assert_status(EdgTab *tab, const char *headline)
{
    g_auto(Narration) status = narrate_status(tab);
    g_assert_cmpstr(status.headline, ==, headline);
}

#define assert_at(tab, text) assert_position(edg_tab_position(tab), text)

static void test_undo_goes_by_turns(void)
{
    g_autoptr(EdgTab) tab = begin_play(&tictactoe_puzzle, "X...O....", SEATING_YOU_FIRST);
    assert_status(tab, "Your move, as X");
    edg_tab_move(tab, &(Move){1}, 1);
    assert_status(tab, "The computer is thinking…");
    await_reply(tab);
    assert_at(tab, "XXO.O....");

    edg_tab_undo(tab);
    assert_at(tab, "X...O....");
    edg_tab_redo(tab);
    assert_at(tab, "XXO.O....");
    g_assert_false(play_awaits_reply(edg_tab_play(tab)));

    edg_tab_move(tab, &(Move){8}, 1);
    await_reply(tab);
    assert_status(tab, "The computer has won");
    WAIT_UNTIL(!jobs_are_outstanding());
}

static void test_undo_past_the_computers_opening(void)
{
    g_autoptr(EdgTab) tab = begin_play(&tictactoe_puzzle, "XX..O....", SEATING_COMPUTER_FIRST);
    await_reply(tab);
    assert_at(tab, "XXO.O....");
    edg_tab_undo(tab);
    assert_at(tab, "XX..O....");
    g_assert_cmpint(edg_tab_mode(tab), ==, MODE_SETUP);
    g_assert_false(play_awaits_reply(edg_tab_play(tab)));
    WAIT_UNTIL(!jobs_are_outstanding());
}

static void test_no_reply_where_none_is_due(void)
{
    g_autoptr(EdgTab) tab = begin_play(&tictactoe_puzzle, "XX.......", SEATING_COMPUTER_FIRST);
    g_assert_false(play_awaits_reply(edg_tab_play(tab)));
    g_assert_true(edg_setup_paste(edg_tab_setup(tab), "XXXOO....", NULL));
    edg_tab_set_mode(tab, MODE_PLAY);
    g_assert_false(play_awaits_reply(edg_tab_play(tab)));
    assert_status(tab, "The game is over. X has won");

    g_assert_true(edg_setup_paste(edg_tab_setup(tab), "XX.OO....", NULL));
    edg_tab_set_mode(tab, MODE_PLAY);
    g_assert_true(play_awaits_reply(edg_tab_play(tab)));
    edg_tab_set_match(tab, &(Match){SEATING_TWO_PEOPLE, 0});
    g_assert_false(play_awaits_reply(edg_tab_play(tab)));
    WAIT_UNTIL(!jobs_are_outstanding());
    assert_at(tab, "XX.OO....");
    assert_status(tab, "X to move");
}

static void assert_ending(const char *text, Move move, const char *headline, Tone tone)
{
    g_autoptr(EdgTab) tab = begin_play(&tictactoe_puzzle, text, SEATING_YOU_FIRST);
    g_assert_true(edg_tab_move(tab, &move, 1));
    WAIT_UNTIL(position_is_goal(edg_tab_position(tab)) && !jobs_are_outstanding());
    g_auto(Narration) status = narrate_status(tab);
    g_assert_cmpstr(status.headline, ==, headline);
    g_assert_cmpint(status.tone, ==, tone);
}

static void test_only_a_win_is_a_success(void)
{
    assert_ending("XX.OO....", 2, "You have won", TONE_SUCCESS);
    assert_ending("XX.OO....", 8, "The computer has won", TONE_PLAIN);
    assert_ending("XOXXOOOX.", 8, "It is a draw", TONE_PLAIN);
}

static void test_hint_without_a_proof(void)
{
    g_autoptr(EdgTab) tab = begin_play(&connect4_puzzle, "-", SEATING_YOU_FIRST);
    edg_tab_hint(tab);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_auto(Narration) status = narrate_status(tab);
    assert_contains(status.headline, "Hint: Red in column");
    assert_contains(status.detail, "not proved");
}

static void test_expert_plays_the_proved_move(void)
{
    g_autoptr(EdgTab) tab = begin_play(&connect4_puzzle, "2233", SEATING_YOU_FIRST);
    edg_tab_set_match(tab, &(Match){SEATING_COMPUTER_FIRST, 4});
    await_reply(tab);
    assert_at(tab, "22334");
    edg_tab_solve(tab);
    WAIT_UNTIL(!jobs_are_outstanding());
    assert_status(tab, "Red wins in 2 moves");
}

static void test_no_reply_lands_in_set_up(void)
{
    g_autoptr(EdgTab) tab = begin_play(&connect4_puzzle, "44", SEATING_YOU_FIRST);
    edg_setup_type(edg_tab_setup(tab), "445", NULL);
    edg_setup_type(edg_tab_setup(tab), "44", NULL);
    edg_tab_set_match(tab, &(Match){SEATING_COMPUTER_FIRST, 0});
    edg_tab_set_mode(tab, MODE_PLAY);
    g_assert_true(play_awaits_reply(edg_tab_play(tab)));
    edg_tab_undo(tab);
    g_assert_cmpint(edg_tab_mode(tab), ==, MODE_SETUP);
    g_assert_false(play_awaits_reply(edg_tab_play(tab)));
    g_assert_false(edg_tab_can_hint(tab));
    WAIT_UNTIL(!jobs_are_outstanding());
    assert_at(tab, "44");
}

static const MoveValues *await_move_values(EdgTab *tab)
{
    WAIT_UNTIL(!jobs_are_outstanding());
    return move_analysis_values(edg_tab_analysis(tab));
}

static void test_values_follow_the_board(void)
{
    g_autoptr(EdgTab) tab = edg_tab_new(&tictactoe_puzzle);
    edg_tab_show_values(tab, edg_tab_mode(tab), TRUE);
    g_assert_null(await_move_values(tab));
    edg_tab_set_visible(tab, TRUE);
    g_assert_true(move_values_lookup(await_move_values(tab), 4)->evaluation.proved);

    Query query = query_of(edg_tab_position(tab), "auto", "depth=1");
    edg_setup_set_query(edg_tab_setup(tab), &query);
    g_assert_null(move_analysis_values(edg_tab_analysis(tab)));
    g_assert_cmpfloat(move_values_lookup(await_move_values(tab), 4)->evaluation.value, ==, 0.4);

    g_assert_true(edg_setup_paste(edg_tab_setup(tab), "XX.......", NULL));
    g_assert_null(await_move_values(tab));
    edg_tab_undo(tab);
    edg_tab_set_mode(tab, MODE_PLAY);
    g_assert_null(await_move_values(tab));
    edg_tab_show_values(tab, edg_tab_mode(tab), TRUE);
    g_assert_cmpuint(await_move_values(tab)->moves->len, ==, 9);
}

/* The look-ahead favours a move that loses. */
static void test_values_take_a_proof(void)
{
    g_autoptr(EdgTab) tab = edg_tab_new(&connect4_puzzle);
    g_assert_true(edg_setup_paste(edg_tab_setup(tab), "45444455633663", NULL));
    edg_tab_set_visible(tab, TRUE);
    edg_tab_show_values(tab, edg_tab_mode(tab), TRUE);
    g_assert_true(move_values_lookup(await_move_values(tab), 1)->best);

    edg_tab_solve(tab);
    const MoveValues *move_values = await_move_values(tab);
    const MoveValue *proved =
        move_values_lookup(move_values, answer_move(edg_run_answer(edg_tab_run(tab)), 0));
    g_assert_true(proved->best && proved->evaluation.proved);
    g_assert_false(move_values_lookup(move_values, 1)->best);
}

static void test_best_so_far_stays_a_bound(void)
{
    g_autoptr(Position) start = position_of(&gametree_puzzle, "[5,[[[3,0],[2,1]],6]]", NULL, NULL);
    Query query = query_for(start, "alphabeta", NULL);
    g_autoptr(Recording) recording = record(start, &query, NULL);
    Instant cursor = 1;
    while (trace_step(recording->trace, cursor)->kind != STEP_KEEP_VALUE)
        cursor++;
    g_autofree char *sentence = commentary_step(recording, cursor);
    assert_contains(sentence, "the best for MAX, ≤\u00a03.");
}

static void respond(EdgTab *tab, const char *words, const char *verdict)
{
    const Quiz *quiz = edg_run_practice(edg_tab_run(tab))->quiz;
    guint index = 0;
    while (index < quiz->responses->len && !g_str_equal(quiz_response(quiz, index)->words, words))
        index++;
    g_assert_cmpuint(index, <, quiz->responses->len);
    edg_run_choose_candidate(edg_tab_run(tab), index);
    assert_contains(edg_run_practice(edg_tab_run(tab))->verdict, verdict);
}

static BoundKind current_bound(EdgTab *tab)
{
    const SearchMarks *search_marks = edg_run_search_marks(edg_tab_run(tab));
    return search_marks_bound(
               search_marks,
               search_marks_snapshot(search_marks, edg_run_shown_position(edg_tab_run(tab))->state))
        .kind;
}

static void test_practice_on_the_classroom_tree(void)
{
    static const char *const turns[][2] = {
        {"Cut Them", "No. The best so far, 2, is below β = +∞"},
        {"Search On", "Right."},
        {"2", "No. MAX takes the greatest"},
        {"≥\u00a04", "No. More is known"},
        {"4", "Right. The value of E is 4"},
        {"Search On", "Right. The best so far, 4, is above α = −∞"},
        {"Cut Them", "Right. Cut, as 7 ≥ β = 4."},
        {"7", "No. Some leaves below it were never read"},
        {"≤\u00a07", "could only raise it"},
        {"≥\u00a07", "Right. The value of F is at least 7"},
        {"4", "Right. The value of A is 4"},
        {"Search On", "Right."},
        {"Search On", "Right."},
        {"3", "Right. The value of G is 3"},
        {"Cut Them", "Right. Cut, as 3 ≤ α = 4."},
        {"≤\u00a03", "Right. The value of B is at most 3"},
        {"4", "Right. The value of S is 4"},
    };
    g_autoptr(EdgTab) tab = edg_tab_new(&gametree_puzzle);
    edg_tab_set_visible(tab, TRUE);
    edg_tab_solve(tab);
    WAIT_UNTIL(!jobs_are_outstanding());
    edg_run_seek(edg_tab_run(tab), 4);
    g_assert_cmpint(current_bound(tab), ==, BOUND_EXACT);
    edg_run_seek(edg_tab_run(tab), 5);
    g_assert_cmpint(current_bound(tab), ==, BOUND_AT_LEAST);

    edg_run_seek(edg_tab_run(tab), 0);
    edg_run_set_practising(edg_tab_run(tab), TRUE);
    for (gsize i = 0; i < G_N_ELEMENTS(turns); i++) {
        gboolean about_a_cut = g_ascii_isalpha(*turns[i][0]);
        g_assert_cmpint(current_bound(tab) == BOUND_NONE, ==, !about_a_cut);
        respond(tab, turns[i][0], turns[i][1]);
    }
    g_auto(Narration) end = narrate_status(tab);
    assert_contains(end.headline, "9 of 12");
    g_assert_cmpint(current_bound(tab), ==, BOUND_EXACT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/match/undo-goes-by-turns", test_undo_goes_by_turns);
    g_test_add_func("/match/undo-past-the-computers-opening", test_undo_past_the_computers_opening);
    g_test_add_func("/match/no-reply-where-none-is-due", test_no_reply_where_none_is_due);
    g_test_add_func("/match/only-a-win-is-a-success", test_only_a_win_is_a_success);
    g_test_add_func("/match/hint-without-a-proof", test_hint_without_a_proof);
    g_test_add_func("/match/expert-plays-the-proved-move", test_expert_plays_the_proved_move);
    g_test_add_func("/match/no-reply-lands-in-set-up", test_no_reply_lands_in_set_up);
    g_test_add_func("/match/values-take-a-proof", test_values_take_a_proof);
    g_test_add_func("/match/best-so-far-stays-a-bound", test_best_so_far_stays_a_bound);
    g_test_add_func("/match/values-follow-the-board", test_values_follow_the_board);
    g_test_add_func("/match/practice-on-the-classroom-tree", test_practice_on_the_classroom_tree);
    return g_test_run();
}
