/* Tic-tac-toe and Connect Four, worked as a person works them. */
#include "puzzles/connect4/connect4.h"
#include "puzzles/tictactoe/tictactoe.h"
#include "support/window-driver.h"

#include <string.h>

static const Position *position_on(const Desk *desk)
{
    return edg_workbench_position(desk->workbench);
}

/* Each time the first square or column that is open, which loses. */
static void play_to_the_end(const Desk *desk)
{
    for (;;) {
        WAIT_UNTIL(!edg_workbench_awaits_reply(desk->workbench));
        if (position_is_goal(position_on(desk)))
            return;
        Move move = 0;
        while (!space_allows(&position_problem(position_on(desk))->space, position_on(desk)->state,
                             move))
            move++;
        desk_click_item(desk, (ItemId)move);
    }
}

static void test_tictactoe_game(void)
{
    Desk desk = desk_open();
    desk_choose_tab(&desk, &tictactoe_puzzle);
    desk_click(&desk, "Play");
    desk_find(&desk, "Your move, as X");
    play_to_the_end(&desk);
    desk_find(&desk, "The computer has won");
    assert_board(&desk, "XXOXO.O..");
    desk_press("<Control>z");
    assert_board(&desk, "XXO.O....");
    desk_click_item(&desk, 2);
    desk_find(&desk, "O has already taken the top right");

    desk_click(&desk, "Opponent");
    desk_click(&desk, "The Computer Moves First");
    desk_find(&desk, "You play O");
    WAIT_UNTIL(!edg_workbench_awaits_reply(desk.workbench));
    assert_board(&desk, "XXO.O.X..");
    desk_close(&desk);
}

static void test_tictactoe_set_up_and_compare(void)
{
    Desk desk = desk_open();
    desk_choose_tab(&desk, &tictactoe_puzzle);
    desk_click_item(&desk, 0);
    desk_click_item(&desk, 2);
    WAIT_UNTIL(desk_scene(&desk)->outlook != NULL);
    g_assert_true(outlook_of_move(desk_scene(&desk)->outlook, 8)->best);
    g_assert_false(outlook_of_move(desk_scene(&desk)->outlook, 1)->best);
    desk_click(&desk, "Solve");
    desk_find(&desk, "X wins in 5 moves");

    desk_paste(&desk, "XX.......");
    desk_find(&desk, "Wrong counts");
    desk_press("c");
    /* A limit of its own lifts the comparison's, which a slow machine could meet. */
    Query patient = query_of(position_on(&desk), "auto", "time-limit=600");
    edg_workbench_set_query(desk.workbench, &patient);
    desk_press("F9");
    desk_click(&desk, "Compare");
    desk_click(&desk, "Compare All");
    desk_find(&desk, "549,946");
    desk_find(&desk, "255,168");
    desk_close(&desk);
}

static void test_connect4_game(void)
{
    Desk desk = desk_open();
    desk_choose_tab(&desk, &connect4_puzzle);
    desk_paste(&desk, "2233");
    desk_click(&desk, "Play");
    desk_click_item(&desk, 3);
    WAIT_UNTIL(!edg_workbench_awaits_reply(desk.workbench));
    g_autofree char *moves = position_format_state(position_on(&desk));
    desk_click_item(&desk, strchr(moves, '1') != NULL ? 4 : 0);
    desk_find(&desk, "You have won");

    desk_click(&desk, "Restart");
    desk_click(&desk, "Opponent");
    desk_click(&desk, "Expert");
    desk_paste(&desk, "2233445");
    g_assert_cmpuint(edg_workbench_match(desk.workbench)->level, ==, 4);
    desk_find(&desk, "The game is over. Red has won");
    desk_close(&desk);
}

static void test_connect4_look_ahead_and_stop(void)
{
    Desk desk = desk_open();
    desk_choose_tab(&desk, &connect4_puzzle);
    desk_paste(&desk, "-");
    desk_click_item(&desk, 3);
    assert_board(&desk, "4");
    desk_click(&desk, "look_ahead");
    desk_press("<Control>a");
    desk_type("2");
    desk_press("Return");
    WAIT_UNTIL(desk_scene(&desk)->outlook != NULL && desk_scene(&desk)->outlook->look_ahead == 2);
    g_assert_cmpuint(desk_scene(&desk)->outlook->moves->len, ==, 7);

    desk_click(&desk, "Solve");
    WAIT_UNTIL(edg_workbench_share_done(desk.workbench) > 0);
    desk_click(&desk, "Stop");
    desk_find(&desk, "Stopped before the search was done");
    g_assert_cmpuint(answer_length(edg_workbench_answer(desk.workbench)), ==, 1);
    desk_close(&desk);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    desk_start_application();
    g_test_add_func("/game-tabs/tictactoe-game", test_tictactoe_game);
    g_test_add_func("/game-tabs/tictactoe-set-up-and-compare", test_tictactoe_set_up_and_compare);
    g_test_add_func("/game-tabs/connect4-game", test_connect4_game);
    g_test_add_func("/game-tabs/connect4-look-ahead-and-stop", test_connect4_look_ahead_and_stop);
    return g_test_run();
}
