/* The three river tabs, worked as a person works them. */
#include "puzzles/river/river.h"
#include "support/window-driver.h"

static Desk open_tab(const Puzzle *puzzle)
{
    Desk desk = desk_open();
    desk_choose_tab(&desk, puzzle);
    return desk;
}

static void replace_field_text(const Desk *desk, const char *text)
{
    desk_click(desk, "text");
    desk_press("<Control>a");
    desk_type(text);
}

static void cross(const Desk *desk, ItemId rower, ItemId passenger, ItemId button)
{
    desk_click_item(desk, rower);
    if (passenger != NO_ITEM)
        desk_click_item(desk, passenger);
    desk_click_item(desk, button);
}

static void watch_to_the_end(const Desk *desk, const char *goal)
{
    WAIT_UNTIL(desk_scene(desk)->show_move);
    desk_press("<Alt>End");
    WAIT_UNTIL(!desk_scene(desk)->show_move);
    assert_position(desk_scene(desk)->to, goal);
}

static void test_missionaries(void)
{
    enum { M1, M2, M3, C1, C2, C3, BOAT, ROW };
    Desk desk = open_tab(&missionaries_puzzle);

    desk_click_item(&desk, M1);
    desk_find(&desk, "Unsafe");
    desk_find(&desk, "The start bank is unsafe. 3 cannibals would outnumber 2 missionaries.");
    desk_drag_item(&desk, C1, M3);
    desk_click_item(&desk, BOAT);
    assert_board(&desk, "2,2,0");
    g_assert_false(desk_shows(&desk, "Unsafe"));

    desk_click(&desk, "Play");
    desk_click_item(&desk, M1);
    desk_find(&desk, "The boat is at the other bank.");
    cross(&desk, C3, NO_ITEM, ROW);
    desk_find(&desk, "The start bank would be unsafe. 3 cannibals would outnumber 2 missionaries.");
    g_assert_cmpuint(desk_scene(&desk)->handling.blamed, ==, ITEM_BIT(M1) | ITEM_BIT(M2));
    desk_click_item(&desk, C3);
    cross(&desk, M3, NO_ITEM, ROW);
    assert_board(&desk, "3,2,1");

    desk_click(&desk, "Hint");
    desk_find(&desk, "Hint: 2 cannibals cross");
    desk_click(&desk, "Solve");
    desk_find(&desk, "Solved in 9 moves, the fewest possible");
    watch_to_the_end(&desk, "0,0,0");
    desk_close(&desk);
}

static void test_couples_by_keyboard(void)
{
    Desk desk = open_tab(&couples_puzzle);
    replace_field_text(&desk, "h1 w1 h2 w2");
    desk_find(&desk, "Nobody who can row is on the same bank as the boat.");
    edg_page_focus_board(edg_window_page(desk.window));
    for (guint i = 0; i < 4; i++)
        desk_press("Right");
    desk_press("Return");
    assert_board(&desk, "H1 W1 H2 W2 boat");

    desk_press("<Control>e");
    desk_press("Left");
    desk_press("Up");
    desk_press("space");
    desk_press("<Shift>Right");
    desk_find(&desk, "Only the men row here. Put a husband in the boat.");
    desk_press("Left");
    desk_press("Up");
    desk_press("Return");
    desk_press("Down");
    desk_press("Return");
    assert_board(&desk, "H2 W2");

    desk_press("<Control>Return");
    desk_find(&desk, "Solved in 4 moves, the fewest possible");
    watch_to_the_end(&desk, "");
    desk_close(&desk);
}

static void test_farmer(void)
{
    enum { FARMER, WOLF, GOAT, CABBAGE, BOAT, ROW };
    static const ItemId passengers[] = {GOAT, NO_ITEM, WOLF, GOAT, CABBAGE, NO_ITEM, GOAT};
    Desk desk = open_tab(&farmer_puzzle);

    desk_click_item(&desk, BOAT);
    assert_board(&desk, "wolf goat cabbage");
    desk_click(&desk, "Make It Safe");
    assert_board(&desk, "wolf cabbage");
    desk_drag_item(&desk, GOAT, WOLF);
    desk_click_item(&desk, FARMER);
    assert_board(&desk, "farmer wolf goat cabbage");
    desk_click(&desk, "Solve");
    desk_find(&desk, "Solved in 7 moves, the fewest possible");
    desk_find(&desk, "The farmer takes the goat across");
    watch_to_the_end(&desk, "");

    desk_click(&desk, "Play");
    cross(&desk, FARMER, CABBAGE, ROW);
    desk_find(&desk, "The start bank would be unsafe. The wolf would eat the goat.");
    desk_press("Escape");
    for (gsize i = 0; i < G_N_ELEMENTS(passengers); i++)
        cross(&desk, FARMER, passengers[i], i % 2 == 0 ? ROW : BOAT);
    desk_find(&desk, "You solved it in 7 moves");
    desk_find(&desk, "Perfect: that is the fewest possible.");
    desk_close(&desk);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    desk_start_application();
    g_test_add_func("/river-tabs/missionaries", test_missionaries);
    g_test_add_func("/river-tabs/couples-by-keyboard", test_couples_by_keyboard);
    g_test_add_func("/river-tabs/farmer", test_farmer);
    return g_test_run();
}
