/* The tab of Langford's cards, worked as a person works it. */
#include "puzzles/langford/board/slots.h"
#include "puzzles/langford/langford.h"
#include "support/window-driver.h"

static Desk open_four_pairs(void)
{
    Desk desk = desk_open();
    desk_choose_tab(&desk, &langford_puzzle);
    assert_board(&desk, "0 0 0 0 0 0 0 0 0 0 0 0 0 0");
    desk_click(&desk, "text");
    desk_press("<Control>a");
    desk_type("00000000");
    return desk;
}

static ItemId tray(guint card)
{
    return item_in_tray(4, card);
}

static void test_edit_solve_and_watch(void)
{
    Desk desk = open_four_pairs();
    desk_drag_item(&desk, tray(4), item_of_slot(3));
    assert_board(&desk, "0 0 4 0 0 0 0 4");
    desk_drag_item(&desk, item_of_slot(8), item_of_slot(6));
    assert_board(&desk, "4 0 0 0 0 4 0 0");
    desk_drag_item(&desk, tray(1), item_of_slot(4));
    desk_find(&desk, "Pair 1 needs slot 6, which holds card 4");

    desk_click_item(&desk, tray(2));
    desk_click_item(&desk, item_of_slot(2));
    assert_board(&desk, "4 2 0 0 2 4 0 0");
    desk_double_click_at(&desk, desk_item_centre(&desk, item_of_slot(5)));
    assert_board(&desk, "4 0 0 0 0 4 0 0");
    desk_press("c");
    assert_board(&desk, "0 0 0 0 0 0 0 0");
    desk_press("<Control>z");

    desk_click(&desk, "Solve");
    WAIT_UNTIL(position_is_goal(desk_scene(&desk)->to));
    assert_position(desk_scene(&desk)->to, "4 1 3 1 2 4 3 2");
    assert_board(&desk, "4 0 0 0 0 4 0 0");
    desk_close(&desk);
}

static void test_play_to_the_end(void)
{
    Desk desk = open_four_pairs();
    desk_click(&desk, "Play");
    desk_drag_item(&desk, tray(4), item_of_slot(5));
    desk_find(&desk, "The other 4 would need slot 10, but the row ends at 8");
    desk_drag_item(&desk, tray(3), item_of_slot(1));
    assert_board(&desk, "3 0 0 0 3 0 0 0");
    desk_drag(&desk, desk_item_centre(&desk, item_of_slot(5)), (Point){5, 5});
    assert_board(&desk, "0 0 0 0 0 0 0 0");
    desk_drag_item(&desk, tray(4), item_of_slot(1));

    desk_press("<Control>h");
    WAIT_UNTIL(desk_scene(&desk)->hint != NULL);
    desk_press("<Control>h");
    assert_board(&desk, "4 1 0 1 0 4 0 0");
    desk_press_each("Left Left Return Up Right Return");
    assert_board(&desk, "4 1 0 1 2 4 0 2");
    desk_press_each("Down Return Up Left Left Return");
    assert_board(&desk, "4 1 3 1 2 4 3 2");
    desk_close(&desk);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    desk_start_application();
    g_test_add_func("/langford-tab/edit-solve-and-watch", test_edit_solve_and_watch);
    g_test_add_func("/langford-tab/play-to-the-end", test_play_to_the_end);
    return g_test_run();
}
