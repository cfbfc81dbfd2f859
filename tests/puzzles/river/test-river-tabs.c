/* The three river tabs, worked as a person works them. */
#include "puzzles/river/river.h"
#include "support/window-driver.h"

static WindowDriver open_tab(const Puzzle *puzzle)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle);
    return driver;
}

static void replace_field_text(const WindowDriver *driver, const char *text)
{
    driver_click(driver, "text");
    driver_press("<Control>a");
    driver_type(text);
}

static void cross(const WindowDriver *driver, ItemId rower, ItemId passenger, ItemId button)
{
    driver_click_item(driver, rower);
    if (passenger != NO_ITEM)
        driver_click_item(driver, passenger);
    driver_click_item(driver, button);
}

static void watch_to_the_end(const WindowDriver *driver, const char *goal)
{
    WAIT_UNTIL(driver_scene(driver)->show_move);
    driver_press("<Alt>End");
    WAIT_UNTIL(!driver_scene(driver)->show_move);
    assert_position(driver_scene(driver)->to, goal);
}

static void test_missionaries(void)
{
    enum { M1, M2, M3, C1, C2, C3, BOAT, ROW };
    WindowDriver driver = open_tab(&missionaries_puzzle);

    driver_find(&driver, "Boat for 2. Never let cannibals outnumber missionaries.");
    driver_find(&driver, "How many missionaries, cannibals and boats are at the start bank.");
    driver_click_item(&driver, M1);
    driver_find(&driver, "Unsafe");
    driver_find(&driver, "The start bank is unsafe. 3 cannibals would outnumber 2 missionaries.");
    driver_drag_item(&driver, C1, M3);
    driver_click_item(&driver, BOAT);
    assert_board(&driver, "2,2,0");
    g_assert_false(driver_shows(&driver, "Unsafe"));

    driver_click(&driver, "Play");
    driver_click_item(&driver, M1);
    driver_find(&driver, "The boat is at the other bank.");
    cross(&driver, C3, NO_ITEM, ROW);
    driver_find(&driver,
                "The start bank would be unsafe. 3 cannibals would outnumber 2 missionaries.");
    g_assert_cmpuint(driver_scene(&driver)->input_state.at_fault, ==, ITEM_BIT(M1) | ITEM_BIT(M2));
    driver_click_item(&driver, C3);
    cross(&driver, M3, NO_ITEM, ROW);
    assert_board(&driver, "3,2,1");

    driver_click(&driver, "Hint");
    driver_find(&driver, "Hint: 2 cannibals cross");
    driver_click(&driver, "Solve from Here");
    driver_find(&driver, "Solved in 9 moves, the fewest possible");
    watch_to_the_end(&driver, "0,0,0");
    driver_close(&driver);
}

static void test_couples_by_keyboard(void)
{
    WindowDriver driver = open_tab(&couples_puzzle);
    replace_field_text(&driver, "h1 w1 h2 w2");
    driver_find(&driver, "Nobody who can row is on the same bank as the boat.");
    edg_page_focus_board(edg_window_page(driver.window));
    for (guint i = 0; i < 4; i++)
        driver_press("Right");
    driver_press("Return");
    assert_board(&driver, "H1 W1 H2 W2 boat");

    driver_press("<Control>e");
    driver_press("Left");
    driver_press("Up");
    driver_press("space");
    driver_press("<Shift>Right");
    driver_find(&driver, "Only the men row here. Put a husband in the boat.");
    driver_press("Left");
    driver_press("Up");
    driver_press("Return");
    driver_press("Down");
    driver_press("Return");
    assert_board(&driver, "H2 W2");

    driver_press("<Control>Return");
    driver_find(&driver, "Solved in 4 moves, the fewest possible");
    watch_to_the_end(&driver, "");
    driver_close(&driver);
}

static void test_farmer(void)
{
    enum { FARMER, WOLF, GOAT, CABBAGE, BOAT, ROW };
    static const ItemId passengers[] = {GOAT, NO_ITEM, WOLF, GOAT, CABBAGE, NO_ITEM, GOAT};
    WindowDriver driver = open_tab(&farmer_puzzle);

    driver_click_item(&driver, BOAT);
    assert_board(&driver, "wolf goat cabbage");
    driver_click(&driver, "Make It Safe");
    assert_board(&driver, "wolf cabbage");
    driver_drag_item(&driver, GOAT, WOLF);
    driver_click_item(&driver, FARMER);
    assert_board(&driver, "farmer wolf goat cabbage");
    driver_click(&driver, "Solve");
    driver_find(&driver, "Solved in 7 moves, the fewest possible");
    driver_find(&driver, "Move 1 of 7: The farmer takes the goat across");
    watch_to_the_end(&driver, "");

    driver_click(&driver, "Play");
    cross(&driver, FARMER, CABBAGE, ROW);
    driver_find(&driver, "The start bank would be unsafe. The wolf would eat the goat.");
    driver_press("Escape");
    for (gsize i = 0; i < G_N_ELEMENTS(passengers); i++)
        cross(&driver, FARMER, passengers[i], i % 2 == 0 ? ROW : BOAT);
    driver_find(&driver, "You solved it in 7 moves");
    driver_find(&driver, "Perfect: that is the fewest possible.");
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/river-tabs/missionaries", test_missionaries);
    g_test_add_func("/river-tabs/couples-by-keyboard", test_couples_by_keyboard);
    g_test_add_func("/river-tabs/farmer", test_farmer);
    return g_test_run();
}
