/* The Tower of Hanoi's tab, worked as a person works it. */
#include "puzzles/hanoi/board/slots.h"
#include "puzzles/hanoi/hanoi.h"
#include "support/window-driver.h"

static WindowDriver open_tab(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &hanoi_puzzle);
    assert_board(&driver, "AAA");
    return driver;
}

static ItemId on_board(const WindowDriver *driver, char peg, guint level)
{
    return slot_item(edg_tab_position(driver->tab), (Slot){FALSE, peg - 'A', level});
}

static ItemId in_goal(const WindowDriver *driver, char peg, guint level)
{
    return slot_item(edg_tab_position(driver->tab), (Slot){TRUE, peg - 'A', level});
}

static void assert_goal(const WindowDriver *driver, const char *text)
{
    g_autoptr(Position) goal = hanoi_puzzle.path.goal(edg_tab_position(driver->tab));
    assert_position(goal, text);
}

static void test_edit_solve_and_watch(void)
{
    WindowDriver driver = open_tab();
    driver_find(&driver, "Solvable");
    driver_drag_item(&driver, on_board(&driver, 'A', 1), on_board(&driver, 'C', 2));
    assert_board(&driver, "ACA");
    driver_click_item(&driver, on_board(&driver, 'A', 0));
    driver_click_item(&driver, on_board(&driver, 'C', 0));
    assert_board(&driver, "ACC");
    driver_drag_item(&driver, in_goal(&driver, 'C', 1), in_goal(&driver, 'B', 0));
    assert_goal(&driver, "CBC");

    driver_click(&driver, "Solve");
    driver_find(&driver, "Solved in 2 moves, the fewest possible");
    driver_find(&driver, "Move 2 of 2: Disk 1 from A to C");
    WAIT_UNTIL(!edg_run_playback_of(driver_run(&driver), TIMELINE_SOLUTION)->playing);
    assert_position(driver_scene(&driver)->to, "CBC");
    assert_board(&driver, "ACC");
    driver_close(&driver);
}

static void test_play_to_the_end(void)
{
    WindowDriver driver = open_tab();
    driver_click(&driver, "Play");
    driver_drag_item(&driver, on_board(&driver, 'A', 2), on_board(&driver, 'C', 1));
    driver_drag_item(&driver, on_board(&driver, 'A', 1), on_board(&driver, 'C', 1));
    driver_find(&driver, "Disk 2 cannot lie on disk 1, which is smaller");
    assert_board(&driver, "CAA");
    driver_click_item(&driver, on_board(&driver, 'A', 0));
    driver_click_item(&driver, on_board(&driver, 'B', 3));
    assert_board(&driver, "CBA");

    driver_press("<Control>h");
    driver_find(&driver, "Hint: Disk 1 from C to B");
    g_assert_nonnull(driver_scene(&driver)->hint);
    driver_press("<Control>h");
    assert_board(&driver, "BBA");

    driver_press_each("Left Return Right Right Return");
    assert_board(&driver, "BBC");
    driver_press_each("Left Up Left Down Right space Right space Left Left Up Right Right Down");
    driver_find(&driver, "You solved it in 7 moves");
    driver_find(&driver, "Perfect: that is the fewest possible.");
    driver_close(&driver);
}

static void test_the_largest_puzzle(void)
{
    WindowDriver driver = open_tab();
    driver_click(&driver, "text");
    driver_press("<Control>a");
    driver_type("aaaaaaaaaaad");
    driver_drag_item(&driver, in_goal(&driver, 'D', 11), in_goal(&driver, 'B', 5));
    assert_goal(&driver, "BDDDDDDDDDDD");

    driver_click_item(&driver, on_board(&driver, 'B', 0));
    driver_press_each("Left Up Return Right Return");
    assert_board(&driver, "AAAAAAAAABAD");

    driver_click(&driver, "Play");
    driver_press("<Control>h");
    WAIT_UNTIL(driver_scene(&driver)->hint != NULL);
    driver_press("<Control>Return");
    WAIT_UNTIL(edg_run_answer(driver_run(&driver)) != NULL);
    g_assert_true(edg_run_answer(driver_run(&driver))->result.optimal);
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/hanoi-tab/edit-solve-and-watch", test_edit_solve_and_watch);
    g_test_add_func("/hanoi-tab/play-to-the-end", test_play_to_the_end);
    g_test_add_func("/hanoi-tab/the-largest-puzzle", test_the_largest_puzzle);
    return g_test_run();
}
