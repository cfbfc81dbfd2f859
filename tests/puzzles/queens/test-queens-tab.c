/* The N-Queens tab, worked as a person works it. */
#include "puzzles/queens/board/squares.h"
#include "puzzles/queens/queens.h"
#include "support/window-driver.h"

static WindowDriver open_tab(const char *text)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &queens_puzzle);
    assert_board(&driver, "0 0 0 0 0 0 0 0");
    driver_click(&driver, "text");
    driver_press("<Control>a");
    driver_type(text);
    return driver;
}

/* From 1. */
static ItemId at(const WindowDriver *driver, guint row, guint column)
{
    return square_item(queens_size(edg_tab_position(driver->tab)), (Square){row - 1, column - 1});
}

static void test_set_up_solve_and_watch(void)
{
    WindowDriver driver = open_tab("0000");
    driver_click_item(&driver, at(&driver, 1, 1));
    driver_click_item(&driver, at(&driver, 2, 2));
    assert_board(&driver, "1 2 0 0");
    driver_drag_item(&driver, at(&driver, 2, 2), at(&driver, 4, 3));
    assert_board(&driver, "1 0 0 3");
    driver_click_item(&driver, at(&driver, 1, 1));
    assert_board(&driver, "0 0 0 3");
    driver_press("c");
    assert_board(&driver, "0 0 0 0");
    driver_press("<Control>z");
    assert_board(&driver, "0 0 0 3");

    driver_click(&driver, "Solve");
    WAIT_UNTIL(position_is_goal(driver_scene(&driver)->to));
    assert_position(driver_scene(&driver)->to, "2 4 1 3");
    assert_board(&driver, "0 0 0 3");
    driver_close(&driver);
}

static void test_play_to_the_end(void)
{
    WindowDriver driver = open_tab("0000");
    driver_click(&driver, "Play");
    driver_click_item(&driver, at(&driver, 1, 1));
    driver_click_item(&driver, at(&driver, 3, 3));
    driver_find(&driver, "The queen in row 1 attacks that square along a diagonal");
    assert_board(&driver, "1 0 0 0");
    driver_drag_item(&driver, at(&driver, 1, 1), at(&driver, 1, 2));
    assert_board(&driver, "2 0 0 0");

    driver_press("<Control>h");
    WAIT_UNTIL(driver_scene(&driver)->hint != NULL);
    driver_press("<Control>h");
    assert_board(&driver, "2 4 0 0");
    driver_press_each("Down Down Return");
    assert_board(&driver, "2 4 1 0");
    driver_press_each("Down Right Right space");
    assert_board(&driver, "2 4 1 3");
    driver_close(&driver);
}

static void test_the_largest_board(void)
{
    g_autofree char *empty = g_strnfill(MOST_QUEENS, '0');
    WindowDriver driver = open_tab(empty);
    driver_click_item(&driver, at(&driver, 64, 64));
    driver_press_each("equal equal equal equal Up Left Left Return");
    g_assert_cmpfloat(driver_scene(&driver)->camera.zoom, >, 1);

    NumberRow columns = queens_columns(edg_tab_position(driver.tab));
    g_assert_cmpuint(columns.numbers[63], ==, 64);
    g_assert_cmpuint(columns.numbers[62], ==, 62);
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/queens-tab/set-up-solve-and-watch", test_set_up_solve_and_watch);
    g_test_add_func("/queens-tab/play-to-the-end", test_play_to_the_end);
    g_test_add_func("/queens-tab/the-largest-board", test_the_largest_board);
    return g_test_run();
}
