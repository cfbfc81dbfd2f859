/* The Tower of Hanoi's tab, worked as a person works it. */
#include "puzzles/hanoi/board/slots.h"
#include "puzzles/hanoi/hanoi.h"
#include "support/window-driver.h"

static Desk open_tab(void)
{
    Desk desk = desk_open();
    desk_choose_tab(&desk, &hanoi_puzzle);
    assert_board(&desk, "AAA");
    return desk;
}

static ItemId on_board(const Desk *desk, char peg, guint level)
{
    return slot_item(edg_workbench_position(desk->workbench), (Slot){FALSE, peg - 'A', level});
}

static ItemId in_goal(const Desk *desk, char peg, guint level)
{
    return slot_item(edg_workbench_position(desk->workbench), (Slot){TRUE, peg - 'A', level});
}

static void assert_goal(const Desk *desk, const char *text)
{
    g_autoptr(Position) goal = hanoi_puzzle.goal(edg_workbench_position(desk->workbench));
    assert_position(goal, text);
}

static void test_edit_solve_and_watch(void)
{
    Desk desk = open_tab();
    desk_find(&desk, "Solvable");
    desk_drag_item(&desk, on_board(&desk, 'A', 1), on_board(&desk, 'C', 2));
    assert_board(&desk, "ACA");
    desk_click_item(&desk, on_board(&desk, 'A', 0));
    desk_click_item(&desk, on_board(&desk, 'C', 0));
    assert_board(&desk, "ACC");
    desk_drag_item(&desk, in_goal(&desk, 'C', 1), in_goal(&desk, 'B', 0));
    assert_goal(&desk, "CBC");

    desk_click(&desk, "Solve");
    desk_find(&desk, "Solved in 2 moves, the fewest possible");
    desk_find(&desk, "Disk 1 from A to C");
    WAIT_UNTIL(!edg_workbench_playback(desk.workbench)->playing);
    assert_position(desk_scene(&desk)->to, "CBC");
    assert_board(&desk, "ACC");
    desk_close(&desk);
}

static void test_play_to_the_end(void)
{
    Desk desk = open_tab();
    desk_click(&desk, "Play");
    desk_drag_item(&desk, on_board(&desk, 'A', 2), on_board(&desk, 'C', 1));
    desk_drag_item(&desk, on_board(&desk, 'A', 1), on_board(&desk, 'C', 1));
    desk_find(&desk, "Disk 2 cannot lie on disk 1, which is smaller");
    assert_board(&desk, "CAA");
    desk_click_item(&desk, on_board(&desk, 'A', 0));
    desk_click_item(&desk, on_board(&desk, 'B', 3));
    assert_board(&desk, "CBA");

    desk_press("<Control>h");
    desk_find(&desk, "Hint: Disk 1 from C to B");
    g_assert_nonnull(desk_scene(&desk)->hint);
    desk_press("<Control>h");
    assert_board(&desk, "BBA");

    desk_press_each("Left Return Right Right Return");
    assert_board(&desk, "BBC");
    desk_press_each("Left Up Left Down Right space Right space Left Left Up Right Right Down");
    desk_find(&desk, "You solved it in 7 moves");
    desk_find(&desk, "Perfect: that is the fewest possible.");
    desk_close(&desk);
}

static void test_the_largest_puzzle(void)
{
    Desk desk = open_tab();
    desk_click(&desk, "text");
    desk_press("<Control>a");
    desk_type("aaaaaaaaaaad");
    desk_drag_item(&desk, in_goal(&desk, 'D', 11), in_goal(&desk, 'B', 5));
    assert_goal(&desk, "BDDDDDDDDDDD");

    desk_click_item(&desk, on_board(&desk, 'B', 0));
    desk_press_each("Left Up Return Right Return");
    assert_board(&desk, "AAAAAAAAABAD");

    desk_click(&desk, "Play");
    desk_press("<Control>h");
    WAIT_UNTIL(desk_scene(&desk)->hint != NULL);
    desk_press("<Control>Return");
    desk_find(&desk, "Copy Solution");
    g_assert_true(edg_workbench_answer(desk.workbench)->result.optimal);
    desk_close(&desk);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    desk_start_application();
    g_test_add_func("/hanoi-tab/edit-solve-and-watch", test_edit_solve_and_watch);
    g_test_add_func("/hanoi-tab/play-to-the-end", test_play_to_the_end);
    g_test_add_func("/hanoi-tab/the-largest-puzzle", test_the_largest_puzzle);
    return g_test_run();
}
