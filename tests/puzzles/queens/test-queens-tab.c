/* The N-Queens tab, worked as a person works it. */
#include "puzzles/queens/board/squares.h"
#include "puzzles/queens/queens.h"
#include "support/window-driver.h"

static Desk open_tab(const char *text)
{
    Desk desk = desk_open();
    desk_choose_tab(&desk, &queens_puzzle);
    assert_board(&desk, "0 0 0 0 0 0 0 0");
    desk_click(&desk, "text");
    desk_press("<Control>a");
    desk_type(text);
    return desk;
}

/* From 1. */
static ItemId at(const Desk *desk, guint row, guint column)
{
    return square_item(queens_size(edg_workbench_position(desk->workbench)),
                       (Square){row - 1, column - 1});
}

static void test_edit_solve_and_watch(void)
{
    Desk desk = open_tab("0000");
    desk_click_item(&desk, at(&desk, 1, 1));
    desk_click_item(&desk, at(&desk, 2, 2));
    assert_board(&desk, "1 2 0 0");
    desk_drag_item(&desk, at(&desk, 2, 2), at(&desk, 4, 3));
    assert_board(&desk, "1 0 0 3");
    desk_click_item(&desk, at(&desk, 1, 1));
    assert_board(&desk, "0 0 0 3");
    desk_press("c");
    assert_board(&desk, "0 0 0 0");
    desk_press("<Control>z");
    assert_board(&desk, "0 0 0 3");

    desk_click(&desk, "Solve");
    WAIT_UNTIL(position_is_goal(desk_scene(&desk)->to));
    assert_position(desk_scene(&desk)->to, "2 4 1 3");
    assert_board(&desk, "0 0 0 3");
    desk_close(&desk);
}

static void test_play_to_the_end(void)
{
    Desk desk = open_tab("0000");
    desk_click(&desk, "Play");
    desk_click_item(&desk, at(&desk, 1, 1));
    desk_click_item(&desk, at(&desk, 3, 3));
    desk_find(&desk, "The queen in row 1 attacks that square along a diagonal");
    assert_board(&desk, "1 0 0 0");
    desk_drag_item(&desk, at(&desk, 1, 1), at(&desk, 1, 2));
    assert_board(&desk, "2 0 0 0");

    desk_press("<Control>h");
    WAIT_UNTIL(desk_scene(&desk)->hint != NULL);
    desk_press("<Control>h");
    assert_board(&desk, "2 4 0 0");
    desk_press_each("Down Down Return");
    assert_board(&desk, "2 4 1 0");
    desk_press_each("Down Right Right space");
    assert_board(&desk, "2 4 1 3");
    desk_close(&desk);
}

static void test_the_largest_board(void)
{
    g_autofree char *empty = g_strnfill(MOST_QUEENS, '0');
    Desk desk = open_tab(empty);
    desk_click_item(&desk, at(&desk, 64, 64));
    desk_press_each("equal equal equal equal Up Left Left Return");
    g_assert_cmpfloat(desk_scene(&desk)->camera.zoom, >, 1);

    NumberRow columns = queens_columns(edg_workbench_position(desk.workbench));
    g_assert_cmpuint(columns.numbers[63], ==, 64);
    g_assert_cmpuint(columns.numbers[62], ==, 62);
    desk_close(&desk);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    desk_start_application();
    g_test_add_func("/queens-tab/edit-solve-and-watch", test_edit_solve_and_watch);
    g_test_add_func("/queens-tab/play-to-the-end", test_play_to_the_end);
    g_test_add_func("/queens-tab/the-largest-board", test_the_largest_board);
    return g_test_run();
}
