/* The counterfeit coin's tab, worked as a person works it. Coins count from 1 here, as on screen.
 */
#include "puzzles/coins/board/layout.h"
#include "puzzles/coins/coins.h"
#include "puzzles/coins/words.h"
#include "support/window-driver.h"

static WindowDriver open_tab(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &coins_puzzle);
    assert_board(&driver, "????????????");
    return driver;
}

static Belief belief_of(const WindowDriver *driver)
{
    return coins_belief(edg_tab_position(driver->tab));
}

static ItemId item_of(const WindowDriver *driver, Control control)
{
    return control_item(belief_of(driver).coins, control);
}

static void click_coin(const WindowDriver *driver, int number)
{
    driver_click_item(driver, number - 1);
}

static void drag_to_pan(const WindowDriver *driver, int number, Pan pan)
{
    CoinsLayout layout = coins_layout(driver_scene(driver));
    driver_drag(
        driver, driver_item_centre(driver, number - 1),
        rect_centre(pan == OFF_THE_PANS ? layout.table : balance_reach(&layout.balance, pan)));
}

static void assert_pans(const WindowDriver *driver, const char *left, const char *right)
{
    Belief belief = belief_of(driver);
    g_autofree char *on_left = coins_list(coins_on(&belief, LEFT_PAN));
    g_autofree char *on_right = coins_list(coins_on(&belief, RIGHT_PAN));
    g_assert_cmpstr(on_left, ==, left);
    g_assert_cmpstr(on_right, ==, right);
}

static void test_set_up_solve_and_watch(void)
{
    WindowDriver driver = open_tab();
    click_coin(&driver, 11);
    g_assert_cmpuint(belief_of(&driver).false_coin, ==, 10);
    g_assert_cmpuint(belief_of(&driver).weight, ==, LIGHTER);
    click_coin(&driver, 11);
    g_assert_cmpuint(belief_of(&driver).weight, ==, HEAVIER);
    driver_press_each("Left Return");
    g_assert_cmpuint(belief_of(&driver).false_coin, ==, 9);

    driver_click(&driver, "Solve");
    WAIT_UNTIL(position_is_goal(driver_scene(&driver)->to));
    assert_position(driver_scene(&driver)->to, ".........H..");
    assert_board(&driver, "????????????");
    driver_close(&driver);
}

static void assert_step(const WindowDriver *driver, const char *key, const char *status,
                        const char *counter)
{
    driver_press(key);
    WAIT_UNTIL(!playback_is_moving(edg_run_playback(driver_run(driver))));
    driver_find(driver, status);
    g_assert_cmpstr(driver_text(driver_find(driver, "counter")), ==, counter);
}

/* Coin 7 is lighter, so the pan that holds it rises. */
static void test_watch_counts_weighings(void)
{
    WindowDriver driver = open_tab();
    driver_click(&driver, "Solve");
    WAIT_UNTIL(edg_run_answer(driver_run(&driver)) != NULL);
    assert_step(&driver, "<Alt>Home", "Solved with 3 weighings at worst, the fewest possible",
                "0 / 3");
    assert_step(&driver, "<Alt>Right", "Weighing 1 of 3: 1–4 against 5–8; left pan heavier",
                "1 / 3");
    assert_step(&driver, "<Alt>Right", "Weighing 2 of 3: 1, 2, 5 against 3, 4, 6; balanced",
                "2 / 3");
    assert_step(&driver, "<Alt>End", "Coin 7 is false, and lighter", "3 / 3");
    assert_step(&driver, "<Alt>Left", "Weighing 3 of 3: 7 against 8; right pan heavier", "3 / 3");
    assert_step(&driver, "<Alt>Left", "Weighing 2 of 3: 1, 2, 5 against 3, 4, 6; balanced",
                "2 / 3");
    driver_close(&driver);
}

static void test_play_to_the_naming(void)
{
    WindowDriver driver = open_tab();
    driver_click(&driver, "Play");
    for (int number = 1; number <= 4; number++)
        click_coin(&driver, number);
    for (int number = 5; number <= 7; number++)
        drag_to_pan(&driver, number, RIGHT_PAN);
    driver_click_item(&driver, item_of(&driver, BUTTON_WEIGH));
    driver_find(&driver, "The pans need equally many coins, but the left has 4 and the right 3");
    click_coin(&driver, 8);
    click_coin(&driver, 8);
    assert_pans(&driver, "1–4", "5–8");
    driver_click_item(&driver, item_of(&driver, BUTTON_WEIGH));
    assert_board(&driver, "HHHHLLLL....");

    driver_drag_item(&driver, 0, item_of(&driver, BUTTON_HEAVIER));
    driver_find(&driver, "Too soon to say: coin 2 could still be heavier");
    drag_to_pan(&driver, 3, RIGHT_PAN);
    drag_to_pan(&driver, 4, RIGHT_PAN);
    drag_to_pan(&driver, 5, LEFT_PAN);
    drag_to_pan(&driver, 7, OFF_THE_PANS);
    click_coin(&driver, 8);
    assert_pans(&driver, "1, 2, 5", "3, 4, 6");
    driver_click_item(&driver, item_of(&driver, BUTTON_WEIGH));
    assert_board(&driver, "HH...L......");

    driver_click_item(&driver, item_of(&driver, BUTTON_CLEAR));
    assert_pans(&driver, "", "");
    click_coin(&driver, 1);
    drag_to_pan(&driver, 2, RIGHT_PAN);
    driver_click_item(&driver, item_of(&driver, BUTTON_WEIGH));
    assert_board(&driver, "H...........");

    driver_click_item(&driver, item_of(&driver, BUTTON_LIGHTER));
    click_coin(&driver, 1);
    driver_find(&driver, "Coin 1 cannot be lighter");
    driver_drag_item(&driver, 0, item_of(&driver, BUTTON_HEAVIER));
    g_assert_cmpuint(belief_of(&driver).phase, ==, PHASE_NAMED);
    driver_close(&driver);
}

static void test_play_by_keys(void)
{
    WindowDriver driver = open_tab();
    driver_click(&driver, "text");
    driver_press("<Control>a");
    driver_type("hhh");
    driver_click(&driver, "Play");
    click_coin(&driver, 1);
    driver_press_each("Page_Down <Shift>Left <Shift>Right");
    assert_pans(&driver, "1", "2");
    driver_press_each("<Shift>Down Return Page_Down Page_Down Return");
    assert_board(&driver, "H..");
    driver_press_each("Right Right Return Page_Down Page_Down Return");
    g_assert_cmpuint(belief_of(&driver).phase, ==, PHASE_NAMED);
    driver_close(&driver);
}

static void test_follow_a_hint_with_forty(void)
{
    WindowDriver driver = open_tab();
    driver_click(&driver, "text");
    driver_press("<Control>a");
    driver_type("40");
    driver_click(&driver, "Play");
    driver_press("<Control>h");
    WAIT_UNTIL(driver_scene(&driver)->hint != NULL);

    g_autoptr(Position) hinted =
        position_after(driver_scene(&driver)->to, *driver_scene(&driver)->hint);
    Belief wanted = coins_belief(hinted);
    for (guint coin = 0; coin < wanted.coins; coin++)
        if (wanted.pan[coin] != OFF_THE_PANS)
            drag_to_pan(&driver, (int)coin + 1, wanted.pan[coin]);
    driver_click_item(&driver, item_of(&driver, BUTTON_WEIGH));

    Belief expected = belief_after(wanted, belief_least_helpful(&wanted));
    Belief reached = belief_of(&driver);
    g_assert_cmpmem(reached.suspicion, reached.coins, expected.suspicion, expected.coins);
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/coins-tab/set-up-solve-and-watch", test_set_up_solve_and_watch);
    g_test_add_func("/coins-tab/watch-counts-weighings", test_watch_counts_weighings);
    g_test_add_func("/coins-tab/play-to-the-naming", test_play_to_the_naming);
    g_test_add_func("/coins-tab/play-by-keys", test_play_by_keys);
    g_test_add_func("/coins-tab/follow-a-hint-with-forty", test_follow_a_hint_with_forty);
    return g_test_run();
}
