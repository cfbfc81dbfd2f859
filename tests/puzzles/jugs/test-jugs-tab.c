/* The Water Jugs tab, worked as a person works it. */
#include "puzzles/jugs/board/layout.h"
#include "puzzles/jugs/jugs.h"
#include "support/window-driver.h"

static Desk open_tab(void)
{
    Desk desk = desk_open();
    desk_choose_tab(&desk, &jugs_puzzle);
    assert_board(&desk, "0,0");
    return desk;
}

static ItemId item_of(const Desk *desk, Part wanted)
{
    for (ItemId item = 0;; item++) {
        Part part = part_of_item(desk_scene(desk), item);
        g_assert_cmpint(part.kind, !=, PART_NONE);
        if (part.kind == wanted.kind && part.jug == wanted.jug)
            return item;
    }
}

static Jugs jugs_on(const Desk *desk)
{
    return jugs_of(edg_workbench_position(desk->workbench));
}

static void type_into(const Desk *desk, Part part, const char *number)
{
    desk_click_item(desk, item_of(desk, part));
    desk_reply(desk, number);
    desk_await_board(desk);
}

static void test_click_and_type(void)
{
    Desk desk = open_tab();
    type_into(&desk, (Part){PART_JUG, 1}, "2");
    assert_board(&desk, "0,2");
    type_into(&desk, (Part){PART_RIM, 1}, "7");
    g_assert_cmpuint(jugs_on(&desk).capacities.in[1], ==, 7);
    type_into(&desk, (Part){PART_GOAL, ANY_JUG}, "5");
    g_assert_cmpuint(jugs_on(&desk).goal.anywhere, ==, 5);

    desk_click_item(&desk, item_of(&desk, (Part){PART_JUG, 0}));
    desk_reply(&desk, "abc");
    desk_find(&desk, "fault");
    assert_board(&desk, "0,2");
    desk_reply(&desk, "1");
    desk_await_board(&desk);
    assert_board(&desk, "1,2");

    desk_click(&desk, "Solve");
    desk_find(&desk, "Solved in 2 moves, the fewest possible");
    desk_close(&desk);
}

static void test_drag_and_keys(void)
{
    Desk desk = open_tab();
    Point middle = desk_item_centre(&desk, item_of(&desk, (Part){PART_JUG, 1}));
    JugsLayout layout = jugs_layout(desk_scene(&desk));
    double litre = layout_litre_height(&layout, &layout.jugs, 1);

    desk_drag(&desk, middle, (Point){middle.x, middle.y - 2 * litre});
    assert_board(&desk, "0,2");
    desk_press_each("Left <Shift>Up n");
    assert_board(&desk, "1,2,0");
    desk_close(&desk);
}

static void test_play_to_the_end(void)
{
    Desk desk = open_tab();
    desk_click(&desk, "Play");
    ItemId small = item_of(&desk, (Part){PART_JUG, 0}), large = item_of(&desk, (Part){PART_JUG, 1});

    desk_drag_item(&desk, large, item_of(&desk, (Part){PART_TAP, SINK}));
    desk_drag_item(&desk, large, small);
    assert_board(&desk, "3,2");
    desk_click_item(&desk, small);
    desk_click_item(&desk, item_of(&desk, (Part){PART_DRAIN, SINK}));
    assert_board(&desk, "0,2");
    desk_press_each("Right Right Return Left Return Right Up Return Left Return");
    desk_find(&desk, "You solved it in 6 moves");
    desk_close(&desk);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    desk_start_application();
    g_test_add_func("/jugs-tab/click-and-type", test_click_and_type);
    g_test_add_func("/jugs-tab/drag-and-keys", test_drag_and_keys);
    g_test_add_func("/jugs-tab/play-to-the-end", test_play_to_the_end);
    return g_test_run();
}
