/* Tic-tac-toe and Connect Four, tested with real pointer and key events. */
#include "puzzles/connect4/connect4.h"
#include "puzzles/tictactoe/tictactoe.h"
#include "support/window-driver.h"

#include <string.h>

static const Position *position_on(const WindowDriver *driver)
{
    return edg_tab_position(driver->tab);
}

/* Always plays the first free square or column, which loses. */
static void play_to_the_end(const WindowDriver *driver)
{
    for (;;) {
        WAIT_UNTIL(!play_awaits_reply(edg_tab_play(driver->tab)));
        if (position_is_goal(position_on(driver)))
            return;
        Move move = 0;
        while (!space_allows(&position_problem(position_on(driver))->space,
                             position_on(driver)->state, move))
            move++;
        driver_click_item(driver, (ItemId)move);
    }
}

static void test_tictactoe_game(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &tictactoe_puzzle);
    driver_click(&driver, "Play");
    driver_find(&driver, "Your move, as X");
    play_to_the_end(&driver);
    driver_find(&driver, "The computer has won");
    assert_board(&driver, "XXOXO.O..");
    driver_press("<Control>z");
    assert_board(&driver, "XXO.O....");
    driver_click_item(&driver, 2);
    driver_find(&driver, "O has already taken the top right");

    driver_click(&driver, "opponent");
    driver_click(&driver, "Computer, then You");
    driver_find(&driver, "Your move, as O");
    WAIT_UNTIL(!play_awaits_reply(edg_tab_play(driver.tab)));
    assert_board(&driver, "XXO.O.X..");
    driver_close(&driver);
}

static void test_tictactoe_set_up_and_compare(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &tictactoe_puzzle);
    driver_click_item(&driver, 0);
    driver_click_item(&driver, 2);
    WAIT_UNTIL(driver_scene(&driver)->move_values != NULL);
    g_assert_true(move_values_lookup(driver_scene(&driver)->move_values, 8)->best);
    g_assert_false(move_values_lookup(driver_scene(&driver)->move_values, 1)->best);
    driver_click(&driver, "Solve");
    driver_find(&driver, "X wins in 5 moves");

    driver_paste(&driver, "XX.......");
    driver_find(&driver, "Wrong counts");
    driver_press("c");
    /* This limit replaces the comparison's own, which a slow machine could reach. */
    Query patient = query_of(position_on(&driver), "auto", "time-limit=600");
    edg_setup_set_query(edg_tab_setup(driver.tab), &patient);
    driver_press("F9");
    driver_click(&driver, "Compare");
    driver_click(&driver, "Compare All");
    driver_find(&driver, "549,946");
    driver_find(&driver, "255,168");
    driver_close(&driver);
}

static void test_connect4_game(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &connect4_puzzle);
    driver_paste(&driver, "2233");
    driver_click(&driver, "Play");
    driver_click_item(&driver, 3);
    WAIT_UNTIL(!play_awaits_reply(edg_tab_play(driver.tab)));
    g_autofree char *moves = position_format_state(position_on(&driver));
    driver_click_item(&driver, strchr(moves, '1') != NULL ? 4 : 0);
    driver_find(&driver, "You have won");

    driver_click(&driver, "Restart");
    driver_click(&driver, "level");
    driver_click(&driver, "Expert");
    driver_paste(&driver, "2233445");
    g_assert_cmpuint(play_match(edg_tab_play(driver.tab))->level, ==, 4);
    driver_find(&driver, "The game is over. Red has won");
    driver_close(&driver);
}

static guint moves_played(const WindowDriver *driver)
{
    WAIT_UNTIL(!play_awaits_reply(edg_tab_play(driver->tab)));
    return play_state(edg_tab_play(driver->tab))->moves->len;
}

static void assert_new_games(const Puzzle *puzzle, const char *start, const char *empty)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle);
    driver_paste(&driver, start);
    driver_click(&driver, "Play");
    for (Seating seating = 0; seating < SEATINGS; seating++) {
        edg_tab_set_match(driver.tab, &(Match){seating, 0});
        driver_click(&driver, "New Game");
        assert_position(play_state(edg_tab_play(driver.tab))->start, empty);
        g_assert_cmpuint(moves_played(&driver), ==, seating == SEATING_COMPUTER_FIRST);
        driver_click_item(&driver, space_allows(&position_problem(position_on(&driver))->space,
                                                position_on(&driver)->state, 0)
                                       ? 0
                                       : 1);
        g_assert_cmpuint(moves_played(&driver), ==,
                         1 + (seating != SEATING_TWO_PEOPLE) + (seating == SEATING_COMPUTER_FIRST));
    }
    driver_click(&driver, "Set Up");
    assert_board(&driver, start);
    driver_close(&driver);
}

static void test_new_game(void)
{
    assert_new_games(&tictactoe_puzzle, "OX....... first=O", "......... first=O");
    assert_new_games(&connect4_puzzle, "445", "");
}

static void test_connect4_look_ahead_and_stop(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &connect4_puzzle);
    driver_paste(&driver, "-");
    driver_click_item(&driver, 3);
    assert_board(&driver, "4");
    driver_click(&driver, "look_ahead");
    driver_press("<Control>a");
    driver_type("2");
    driver_press("Return");
    WAIT_UNTIL(driver_scene(&driver)->move_values != NULL &&
               driver_scene(&driver)->move_values->look_ahead == 2);
    g_assert_cmpuint(driver_scene(&driver)->move_values->moves->len, ==, 7);

    driver_click(&driver, "Solve");
    WAIT_UNTIL(edg_run_share_done(driver_run(&driver)) > 0);
    driver_click(&driver, "Stop");
    driver_find(&driver, "Stopped before the search was done");
    g_assert_cmpuint(answer_length(edg_run_answer(driver_run(&driver))), ==, 1);
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/game-tabs/tictactoe-game", test_tictactoe_game);
    g_test_add_func("/game-tabs/tictactoe-set-up-and-compare", test_tictactoe_set_up_and_compare);
    g_test_add_func("/game-tabs/connect4-game", test_connect4_game);
    g_test_add_func("/game-tabs/new-game", test_new_game);
    g_test_add_func("/game-tabs/connect4-look-ahead-and-stop", test_connect4_look_ahead_and_stop);
    return g_test_run();
}
