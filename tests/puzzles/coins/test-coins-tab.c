/* The counterfeit coin's tab, worked as a person works it. Coins count from 1 here, as on screen.
 */
#include "puzzles/coins/board/layout.h"
#include "puzzles/coins/coins.h"
#include "puzzles/coins/words.h"
#include "support/window-driver.h"

static Desk open_tab(void)
{
    Desk desk = desk_open();
    desk_choose_tab(&desk, &coins_puzzle);
    assert_board(&desk, "????????????");
    return desk;
}

static Inquiry inquiry_of(const Desk *desk)
{
    return coins_inquiry(edg_workbench_position(desk->workbench));
}

static ItemId item_of(const Desk *desk, Control control)
{
    return control_item(inquiry_of(desk).coins, control);
}

static void click_coin(const Desk *desk, int number)
{
    desk_click_item(desk, number - 1);
}

static void drag_to_pan(const Desk *desk, int number, Pan pan)
{
    CoinsLayout layout = coins_layout(desk_scene(desk));
    desk_drag(
        desk, desk_item_centre(desk, number - 1),
        rect_centre(pan == OFF_THE_PANS ? layout.table : balance_reach(&layout.balance, pan)));
}

static void assert_pans(const Desk *desk, const char *left, const char *right)
{
    Inquiry inquiry = inquiry_of(desk);
    g_autofree char *on_left = coins_list(coins_on(&inquiry, LEFT_PAN));
    g_autofree char *on_right = coins_list(coins_on(&inquiry, RIGHT_PAN));
    g_assert_cmpstr(on_left, ==, left);
    g_assert_cmpstr(on_right, ==, right);
}

static void test_edit_solve_and_watch(void)
{
    Desk desk = open_tab();
    click_coin(&desk, 11);
    g_assert_cmpuint(inquiry_of(&desk).false_coin, ==, 10);
    g_assert_cmpuint(inquiry_of(&desk).weight, ==, LIGHTER);
    click_coin(&desk, 11);
    g_assert_cmpuint(inquiry_of(&desk).weight, ==, HEAVIER);
    desk_press_each("Left Return");
    g_assert_cmpuint(inquiry_of(&desk).false_coin, ==, 9);

    desk_click(&desk, "Solve");
    WAIT_UNTIL(position_is_goal(desk_scene(&desk)->to));
    assert_position(desk_scene(&desk)->to, ".........H..");
    assert_board(&desk, "????????????");
    desk_close(&desk);
}

static void test_play_to_the_naming(void)
{
    Desk desk = open_tab();
    desk_click(&desk, "Play");
    for (int number = 1; number <= 4; number++)
        click_coin(&desk, number);
    for (int number = 5; number <= 7; number++)
        drag_to_pan(&desk, number, RIGHT_PAN);
    desk_click_item(&desk, item_of(&desk, BUTTON_WEIGH));
    desk_find(&desk, "The pans need equally many coins, but the left has 4 and the right 3");
    click_coin(&desk, 8);
    click_coin(&desk, 8);
    assert_pans(&desk, "1–4", "5–8");
    desk_click_item(&desk, item_of(&desk, BUTTON_WEIGH));
    assert_board(&desk, "HHHHLLLL....");

    desk_drag_item(&desk, 0, item_of(&desk, PLAQUE_HEAVIER));
    desk_find(&desk, "Too soon to say: coin 2 could still be heavier");
    drag_to_pan(&desk, 3, RIGHT_PAN);
    drag_to_pan(&desk, 4, RIGHT_PAN);
    drag_to_pan(&desk, 5, LEFT_PAN);
    drag_to_pan(&desk, 7, OFF_THE_PANS);
    click_coin(&desk, 8);
    assert_pans(&desk, "1, 2, 5", "3, 4, 6");
    desk_click_item(&desk, item_of(&desk, BUTTON_WEIGH));
    assert_board(&desk, "HH...L......");

    desk_click_item(&desk, item_of(&desk, BUTTON_CLEAR));
    assert_pans(&desk, "", "");
    click_coin(&desk, 1);
    drag_to_pan(&desk, 2, RIGHT_PAN);
    desk_click_item(&desk, item_of(&desk, BUTTON_WEIGH));
    assert_board(&desk, "H...........");

    desk_click_item(&desk, item_of(&desk, PLAQUE_LIGHTER));
    click_coin(&desk, 1);
    desk_find(&desk, "Coin 1 cannot be lighter");
    desk_drag_item(&desk, 0, item_of(&desk, PLAQUE_HEAVIER));
    g_assert_cmpuint(inquiry_of(&desk).phase, ==, PHASE_NAMED);
    desk_close(&desk);
}

static void test_play_by_keys(void)
{
    Desk desk = open_tab();
    desk_click(&desk, "text");
    desk_press("<Control>a");
    desk_type("hhh");
    desk_click(&desk, "Play");
    click_coin(&desk, 1);
    desk_press_each("Page_Down <Shift>Left <Shift>Right");
    assert_pans(&desk, "1", "2");
    desk_press_each("<Shift>Down Return Page_Down Page_Down Return");
    assert_board(&desk, "H..");
    desk_press_each("Right Right Return Page_Down Page_Down Return");
    g_assert_cmpuint(inquiry_of(&desk).phase, ==, PHASE_NAMED);
    desk_close(&desk);
}

static void test_follow_a_hint_with_forty(void)
{
    Desk desk = open_tab();
    desk_click(&desk, "text");
    desk_press("<Control>a");
    desk_type("40");
    desk_click(&desk, "Play");
    desk_press("<Control>h");
    WAIT_UNTIL(desk_scene(&desk)->hint != NULL);

    g_autoptr(Position) hinted = position_after(desk_scene(&desk)->to, *desk_scene(&desk)->hint);
    Inquiry wanted = coins_inquiry(hinted);
    for (guint coin = 0; coin < wanted.coins; coin++)
        if (wanted.pan[coin] != OFF_THE_PANS)
            drag_to_pan(&desk, (int)coin + 1, wanted.pan[coin]);
    desk_click_item(&desk, item_of(&desk, BUTTON_WEIGH));

    Inquiry expected = inquiry_after(wanted, inquiry_least_helpful(&wanted));
    Inquiry reached = inquiry_of(&desk);
    g_assert_cmpmem(reached.suspicion, reached.coins, expected.suspicion, expected.coins);
    desk_close(&desk);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    desk_start_application();
    g_test_add_func("/coins-tab/edit-solve-and-watch", test_edit_solve_and_watch);
    g_test_add_func("/coins-tab/play-to-the-naming", test_play_to_the_naming);
    g_test_add_func("/coins-tab/play-by-keys", test_play_by_keys);
    g_test_add_func("/coins-tab/follow-a-hint-with-forty", test_follow_a_hint_with_forty);
    return g_test_run();
}
