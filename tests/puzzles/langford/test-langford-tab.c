/* The tab of Langford's cards, worked as a person works it. */
#include "puzzles/langford/board/slots.h"
#include "puzzles/langford/langford.h"
#include "support/window-driver.h"

static WindowDriver open_four_pairs(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &langford_puzzle);
    assert_board(&driver, "0 0 0 0 0 0 0 0 0 0 0 0 0 0");
    driver_click(&driver, "text");
    driver_press("<Control>a");
    driver_type("00000000");
    return driver;
}

static ItemId tray(guint card)
{
    return item_in_tray(4, card);
}

static void test_set_up_solve_and_watch(void)
{
    WindowDriver driver = open_four_pairs();
    driver_drag_item(&driver, tray(4), item_of_slot(3));
    assert_board(&driver, "0 0 4 0 0 0 0 4");
    driver_drag_item(&driver, item_of_slot(8), item_of_slot(6));
    assert_board(&driver, "4 0 0 0 0 4 0 0");
    driver_drag_item(&driver, tray(1), item_of_slot(4));
    driver_find(&driver, "Pair 1 needs slot 6, which holds card 4");

    driver_click_item(&driver, tray(2));
    driver_click_item(&driver, item_of_slot(2));
    assert_board(&driver, "4 2 0 0 2 4 0 0");
    driver_double_click_at(&driver, driver_item_centre(&driver, item_of_slot(5)));
    assert_board(&driver, "4 0 0 0 0 4 0 0");
    driver_press("c");
    assert_board(&driver, "0 0 0 0 0 0 0 0");
    driver_press("<Control>z");

    driver_click(&driver, "Solve");
    WAIT_UNTIL(position_is_goal(driver_scene(&driver)->to));
    assert_position(driver_scene(&driver)->to, "4 1 3 1 2 4 3 2");
    assert_board(&driver, "4 0 0 0 0 4 0 0");
    driver_close(&driver);
}

static void test_play_to_the_end(void)
{
    WindowDriver driver = open_four_pairs();
    driver_click(&driver, "Play");
    driver_drag_item(&driver, tray(4), item_of_slot(5));
    driver_find(&driver, "The other 4 would need slot 10, but the row ends at 8");
    driver_drag_item(&driver, tray(3), item_of_slot(1));
    assert_board(&driver, "3 0 0 0 3 0 0 0");
    driver_drag(&driver, driver_item_centre(&driver, item_of_slot(5)), (Point){5, 5});
    assert_board(&driver, "0 0 0 0 0 0 0 0");
    driver_drag_item(&driver, tray(4), item_of_slot(1));

    driver_press("<Control>h");
    WAIT_UNTIL(driver_scene(&driver)->hint != NULL);
    driver_press("<Control>h");
    assert_board(&driver, "4 1 0 1 0 4 0 0");
    driver_press_each("Left Left Return Up Right Return");
    assert_board(&driver, "4 1 0 1 2 4 0 2");
    driver_press_each("Down Return Up Left Left Return");
    assert_board(&driver, "4 1 3 1 2 4 3 2");
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/langford-tab/set-up-solve-and-watch", test_set_up_solve_and_watch);
    g_test_add_func("/langford-tab/play-to-the-end", test_play_to_the_end);
    return g_test_run();
}
