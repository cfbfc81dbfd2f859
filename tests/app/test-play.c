/* Play's score card and bar, worked as a person works them. */
#include "app/page/move-list.h"
#include "app/preferences.h"
#include "model/jobs/job-runner.h"
#include "puzzles/tictactoe/tictactoe.h"
#include "support/window-driver.h"

#define ONE_MOVE_AWAY "1 0 2/3 4 5/6 7 8"

static WindowDriver open_play(void)
{
    WindowDriver driver = driver_open();
    g_autoptr(Position) start = sliding(ONE_MOVE_AWAY, "blank-first");
    edg_setup_edit(edg_tab_setup(driver.tab), start);
    driver_press("<Control>2");
    WAIT_UNTIL(!jobs_are_outstanding());
    return driver;
}

static const char *text_of(const WindowDriver *driver, const char *id)
{
    return driver_text(driver_find(driver, id));
}

static void test_a_finish_offers_the_next_puzzle(void)
{
    WindowDriver driver = open_play();
    GtkWidget *next = gtk_widget_get_parent(driver_find(&driver, "Next Puzzle"));
    g_assert_false(gtk_widget_has_css_class(next, "suggested-action"));
    g_assert_cmpstr(text_of(&driver, "target"), ==, "1");

    driver_press("Right");
    driver_find(&driver, "Your new best");
    g_assert_cmpstr(text_of(&driver, "played"), ==, "1");
    g_assert_true(gtk_widget_has_css_class(next, "suggested-action"));
    driver_press("<Control>z");
    driver_await_board(&driver);

    driver_press_each("Right Return");
    driver_find(&driver, "No best yet");
    driver_await_board(&driver);
    g_assert_false(position_is_goal(edg_tab_position(driver.tab)));
    g_autoptr(Position) second = position_ref(edg_tab_position(driver.tab));
    driver_press("<Control>r");
    g_assert_false(position_equal(edg_tab_position(driver.tab), second));
    g_assert_cmpint(edg_tab_mode(driver.tab), ==, MODE_PLAY);
    assert_position(edg_setup_start(edg_tab_setup(driver.tab)), ONE_MOVE_AWAY);
    driver_close(&driver);
}

static void test_a_difficulty_gives_the_next_puzzle(void)
{
    WindowDriver driver = open_play();
    g_settings_set_uint(preferences(), "shuffle-moves", 5);
    driver_click(&driver, "difficulty");
    driver_click(&driver, "exact");
    WAIT_UNTIL(g_str_equal(text_of(&driver, "target"), "5"));
    driver_press("Escape");
    g_assert_cmpint(edg_tab_mode(driver.tab), ==, MODE_PLAY);
    assert_position(edg_setup_start(edg_tab_setup(driver.tab)), ONE_MOVE_AWAY);

    driver_choose_tab(&driver, &tictactoe_puzzle);
    driver_press("<Control>2");
    driver_find(&driver, "New Game");
    g_assert_false(driver_shows(&driver, "difficulty"));
    g_settings_reset(preferences(), "shuffle-moves");
    g_settings_reset(preferences(), "shuffle-difficulty");
    driver_close(&driver);
}

static void test_the_clock_ticks(void)
{
    WindowDriver driver = open_play();
    g_assert_cmpstr(text_of(&driver, "time"), ==, "0:00");
    driver_press("Left");
    g_autofree char *first = g_strdup(text_of(&driver, "time"));
    WAIT_UNTIL(!g_str_equal(text_of(&driver, "time"), first));
    driver_press("<Control>h");
    driver_find(&driver, "With help, this try does not count");
    driver_close(&driver);
}

static void test_use_as_start_needs_play(void)
{
    WindowDriver driver = driver_open();
    GActionGroup *actions = edg_page_actions(edg_window_page(driver.window));
    driver_press_each("<Control>2 Down");
    g_assert_true(g_action_group_get_action_enabled(actions, "use-as-start"));
    driver_press("<Control>Return");
    WAIT_UNTIL(edg_run_shows_move(driver_run(&driver)));
    g_assert_false(g_action_group_get_action_enabled(actions, "use-as-start"));
    driver_close(&driver);
}

static gboolean is_in_view(GtkWidget *widget)
{
    GtkWidget *pane = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
    graphene_rect_t view, bounds;
    return gtk_widget_compute_bounds(pane, pane, &view) &&
           gtk_widget_compute_bounds(widget, pane, &bounds) &&
           graphene_rect_contains_rect(&view, &bounds);
}

static void test_a_low_pane_shows_options_and_moves(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &tictactoe_puzzle);
    driver_press("<Control>2");
    GtkWidget *moves = driver_find(&driver, "moves");

    driver_resize(&driver, 480, 640);
    WAIT_UNTIL(edg_move_list_is_strip(EDG_MOVE_LIST(moves)));
    driver_choose(&driver, "opponent", "Computer, then You");
    WAIT_UNTIL(is_in_view(moves) && is_in_view(driver_find(&driver, "score")));
    g_assert_true(is_in_view(driver_find(&driver, "opponent")));
    g_assert_true(is_in_view(driver_find(&driver, "level")));
    g_assert_true(is_in_view(driver_find(&driver, "values")));

    driver_resize(&driver, 1024, 600);
    driver_find(&driver, "opponent_title");
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/play/a-finish-offers-the-next-puzzle", test_a_finish_offers_the_next_puzzle);
    g_test_add_func("/play/a-difficulty-gives-the-next-puzzle",
                    test_a_difficulty_gives_the_next_puzzle);
    g_test_add_func("/play/the-clock-ticks", test_the_clock_ticks);
    g_test_add_func("/play/use-as-start-needs-play", test_use_as_start_needs_play);
    g_test_add_func("/play/a-low-pane-shows-options-and-moves",
                    test_a_low_pane_shows_options_and_moves);
    return g_test_run();
}
