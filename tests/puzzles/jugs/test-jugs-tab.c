/* The Water Jugs tab, worked as a person works it. */
#include "puzzles/jugs/board/layout.h"
#include "puzzles/jugs/jugs.h"
#include "support/window-driver.h"

static WindowDriver open_tab(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &jugs_puzzle);
    assert_board(&driver, "0,0");
    return driver;
}

static ItemId item_of(const WindowDriver *driver, Part wanted)
{
    for (ItemId item = 0;; item++) {
        Part part = part_of_item(driver_scene(driver), item);
        g_assert_cmpint(part.kind, !=, PART_NONE);
        if (part.kind == wanted.kind && part.jug == wanted.jug)
            return item;
    }
}

static Jugs jugs_on(const WindowDriver *driver)
{
    return jugs_of(edg_tab_position(driver->tab));
}

static void type_into(const WindowDriver *driver, Part part, const char *number)
{
    driver_click_item(driver, item_of(driver, part));
    driver_reply(driver, number);
    driver_await_board(driver);
}

static void test_click_and_type(void)
{
    WindowDriver driver = open_tab();
    type_into(&driver, (Part){PART_JUG, 1}, "2");
    assert_board(&driver, "0,2");
    type_into(&driver, (Part){PART_CAPACITY, 1}, "7");
    g_assert_cmpuint(jugs_on(&driver).capacities.in[1], ==, 7);
    type_into(&driver, (Part){PART_GOAL, ANY_JUG}, "5");
    g_assert_cmpuint(jugs_on(&driver).goal.anywhere, ==, 5);

    driver_click_item(&driver, item_of(&driver, (Part){PART_JUG, 0}));
    driver_reply(&driver, "abc");
    driver_find(&driver, "fault");
    assert_board(&driver, "0,2");
    driver_reply(&driver, "1");
    driver_await_board(&driver);
    assert_board(&driver, "1,2");

    driver_click(&driver, "Solve");
    driver_find(&driver, "Solved in 2 moves, the fewest possible");
    driver_close(&driver);
}

static void test_drag_and_keys(void)
{
    WindowDriver driver = open_tab();
    Point middle = driver_item_centre(&driver, item_of(&driver, (Part){PART_JUG, 1}));
    JugsLayout layout = jugs_layout(driver_scene(&driver));
    double litre = layout_litre_height(&layout, &layout.jugs, 1);

    driver_drag(&driver, middle, (Point){middle.x, middle.y - 2 * litre});
    assert_board(&driver, "0,2");
    driver_press_each("Left <Shift>Up Left <Shift>Up n");
    assert_board(&driver, "1,2,0");
    g_assert_cmpuint(jugs_on(&driver).capacities.in[0], ==, 4);
    driver_close(&driver);
}

static void test_play_to_the_end(void)
{
    WindowDriver driver = open_tab();
    driver_click(&driver, "Play");
    ItemId small = item_of(&driver, (Part){PART_JUG, 0}),
           large = item_of(&driver, (Part){PART_JUG, 1});

    driver_drag_item(&driver, large, item_of(&driver, (Part){PART_TAP, TAP_OR_DRAIN}));
    driver_drag_item(&driver, large, small);
    assert_board(&driver, "3,2");
    driver_click_item(&driver, small);
    driver_click_item(&driver, item_of(&driver, (Part){PART_DRAIN, TAP_OR_DRAIN}));
    assert_board(&driver, "0,2");
    driver_press_each("Right Right Return Left Return Right Up Return Left Return");
    driver_find(&driver, "You solved it in 6 moves");
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/jugs-tab/click-and-type", test_click_and_type);
    g_test_add_func("/jugs-tab/drag-and-keys", test_drag_and_keys);
    g_test_add_func("/jugs-tab/play-to-the-end", test_play_to_the_end);
    return g_test_run();
}
