/* The window, tested with real pointer and key events. */
#include "app/preferences.h"
#include "model/jobs/job-runner.h"
#include "puzzle/registry.h"
#include "search/store/memory-budget.h"
#include "support/window-driver.h"

static void replace_field_text(const WindowDriver *driver, const char *text)
{
    driver_click(driver, "text");
    driver_press("<Control>a");
    driver_type(text);
}

static void test_edit_solve_and_watch(void)
{
    WindowDriver driver = driver_open();
    assert_board(&driver, CLASSROOM);
    driver_find(&driver, "Solvable");

    replace_field_text(&driver, "1 4 2/3 7 5/8 6 0");
    driver_drag_item(&driver, 6, 7);
    assert_board(&driver, "1 4 2/3 7 5/6 8 0");
    driver_click_item(&driver, 0);
    driver_click_item(&driver, 2);
    assert_board(&driver, "2 4 1/3 7 5/6 8 0");
    driver_find(&driver, "Unsolvable");
    driver_press("Return");
    driver_press("Left");
    driver_press("Left");
    driver_press("space");
    assert_board(&driver, "1 4 2/3 7 5/6 8 0");

    driver_click(&driver, "Solve");
    driver_find(&driver, "Solved in 4 moves, the fewest possible");
    driver_find(&driver, "Move 4 of 4: Tile 1 right");
    WAIT_UNTIL(!edg_run_playback_of(driver_run(&driver), TIMELINE_SOLUTION)->playing);
    assert_position(driver_scene(&driver)->to, "0 1 2/3 4 5/6 7 8");
    g_assert_cmpfloat(driver_scene(&driver)->progress, ==, 1);
    assert_board(&driver, "1 4 2/3 7 5/6 8 0");
    driver_close(&driver);
}

static void start_endless_search(const WindowDriver *driver)
{
    driver_paste(driver, ENDLESS_WITH_GOAL);
    WAIT_UNTIL(position_problem(edg_tab_position(driver->tab))->space.state_size == 17);
    driver_click(driver, "strategy");
    driver_click(driver, "IDA* search");
    driver_click(driver, "Solve");
    driver_find(driver, "Searching…");
}

static void quit_by_key(void)
{
    driver_press("<Control>q");
}

static void test_stop_and_close_during_a_search(void)
{
    WindowDriver driver = driver_open();
    start_endless_search(&driver);
    WAIT_UNTIL(strstr(driver_text(driver_find(&driver, "detail")), ",") != NULL);
    driver_click(&driver, "Stop");
    driver_find(&driver, "Stopped before the search was done");

    driver_press("<Control>Return");
    driver_find(&driver, "Searching…");
    driver_press("Escape");
    driver_find(&driver, "Stopped before the search was done");

    driver_press("<Control>Return");
    driver_find(&driver, "Searching…");
    driver_close_by(&driver, quit_by_key);
}

static void test_search_goes_on_behind_another_tab(void)
{
    WindowDriver driver = driver_open();
    start_endless_search(&driver);

    EdgTab *searching = driver.tab;
    driver_choose_tab(&driver, puzzle_find("farmer"));
    driver_press("<Control>Return");
    driver_find(&driver, "Solved in 7 moves, the fewest possible");
    g_assert_true(edg_run_is_searching(edg_tab_run(searching)));

    driver.tab = edg_page_tab(edg_window_show_tab(driver.window, puzzle_find("sliding")));
    driver_find(&driver, "Searching…");
    driver_press("<Control>1");
    g_assert_true(edg_run_is_searching(edg_tab_run(searching)));
    driver_drag_item(&driver, 0, 1);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_null(edg_run_answer(driver_run(&driver)));
    driver_find(&driver, "This position cannot reach the goal");
    driver_close(&driver);
}

/* Sets up the largest puzzle for the first textbook strategy, which needs the most memory. */
static void pose_hard_problem(EdgTab *tab)
{
    const Puzzle *puzzle = edg_tab_puzzle(tab);
    for (const PuzzleOption *option = puzzle->options; option->get != NULL; option++) {
        g_autofree char *most = option->kind == OPTION_SIZE
                                    ? g_strdup_printf("%ux%u", option->maximum, option->maximum)
                                    : g_strdup_printf("%u", option->maximum);
        if (option->kind == OPTION_SIZE || option->kind == OPTION_NUMBER)
            edg_setup_set_option(edg_tab_setup(tab), option, most, NULL);
    }
    if (puzzle->shuffle != NULL)
        edg_setup_shuffle(edg_tab_setup(tab));
    WAIT_UNTIL(!edg_setup_is_importing(edg_tab_setup(tab)));
    const Problem *problem = position_problem(edg_tab_position(tab));
    edg_setup_set_query(edg_tab_setup(tab),
                        &(Query){generic_strategies(problem)[0], {.find = FIND_ALL}});
}

static guint count_out_of_memory(const GPtrArray *tabs)
{
    guint count = 0;
    g_assert_cmpuint(memory_budget_used(), <=, memory_budget_limit());
    for (guint i = 0; i < tabs->len; i++) {
        const Answer *answer = edg_run_answer(edg_tab_run(tabs->pdata[i]));
        count += answer != NULL && answer->result.limit == LIMIT_MEMORY;
    }
    return count;
}

static void test_all_tabs_search_at_once(void)
{
    WindowDriver driver = driver_open();
    g_autoptr(GPtrArray) tabs = g_ptr_array_new();
    g_settings_set_uint(preferences(), "memory-limit", 1);
    g_random_set_seed(1);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_ptr_array_add(tabs, edg_page_tab(edg_window_show_tab(driver.window, entry->puzzle)));
        pose_hard_problem(tabs->pdata[tabs->len - 1]);
    }
    for (guint i = 0; i < tabs->len; i++) {
        edg_tab_solve(tabs->pdata[i]);
        g_assert_true(edg_run_is_searching(edg_tab_run(tabs->pdata[i])));
    }

    WAIT_UNTIL(count_out_of_memory(tabs) > 1);

    /* Those that need no memory would never end, so these frames and keys come during searches. */
    guint cancelled = 0;
    for (guint i = 0; i < tabs->len; i++) {
        if (!edg_run_is_searching(edg_tab_run(tabs->pdata[i])))
            continue;
        edg_window_show_tab(driver.window, registry[i].puzzle);
        driver_await_frame(&driver);
        driver_press_at_once("Escape");
        WAIT_UNTIL(edg_run_answer(edg_tab_run(tabs->pdata[i])) != NULL);
        cancelled += edg_run_answer(edg_tab_run(tabs->pdata[i]))->result.status == SEARCH_CANCELLED;
    }
    g_assert_cmpuint(cancelled, >, 1);
    driver_close(&driver);
    g_settings_reset(preferences(), "memory-limit");
}

static void test_no_focus_frame_before_keys(void)
{
    WindowDriver driver = driver_open();
    GtkWidget *board = driver_find(&driver, "board");
    g_assert_true(gtk_widget_is_focus(board));
    g_assert_false(gtk_widget_has_css_class(board, "tabbed-to"));
    driver_click(&driver, "Solve");
    driver_click(&driver, "Set Up");
    driver_click(&driver, "Examples");
    driver_click(&driver, "Impossible 14-15 Swap");
    g_assert_false(gtk_widget_has_css_class(board, "tabbed-to"));

    driver_press_each("Tab <Shift>Tab");
    g_assert_true(gtk_widget_has_css_class(board, "tabbed-to"));
    driver_close(&driver);
}

static void test_transport(void)
{
    WindowDriver driver = driver_open();
    driver_press("<Control>Return");
    driver_find(&driver, "Solved in 27 moves, the fewest possible");
    driver_press("<Alt>Home");
    driver_press("<Alt>Right");
    driver_press("<Alt>Right");
    driver_press("<Alt>Right");
    driver_press("<Alt>Left");
    WAIT_UNTIL(edg_run_playback_of(driver_run(&driver), TIMELINE_SOLUTION)->cursor == 2);
    driver_find(&driver, "2 / 27");

    driver_await_frame(&driver); /* The scrubber must be laid out before it is measured. */
    GtkWidget *scrubber = driver_find(&driver, "scrubber");
    driver_click_at(scrubber, gtk_widget_get_width(scrubber) - 1,
                    gtk_widget_get_height(scrubber) / 2.0);
    driver_find(&driver, "27 / 27");
    driver_click(&driver, "play");
    g_assert_true(edg_run_playback_of(driver_run(&driver), TIMELINE_SOLUTION)->playing);
    driver_press("<Control>p");
    g_assert_false(edg_run_playback_of(driver_run(&driver), TIMELINE_SOLUTION)->playing);
    driver_press("<Alt>End");
    edg_page_focus_board(edg_window_page(driver.window));
    driver_press("space");
    g_assert_true(edg_run_playback_of(driver_run(&driver), TIMELINE_SOLUTION)->playing);

    g_auto(GValue) text = G_VALUE_INIT;
    driver_press("<Shift><Control>c");
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(driver.window));
    g_assert_true(gdk_content_provider_get_value(gdk_clipboard_get_content(clipboard),
                                                 g_value_init(&text, G_TYPE_STRING), NULL));
    assert_contains(g_value_get_string(&text), "\n27. Tile ");
    driver_close(&driver);
}

static void test_play_by_hand(void)
{
    WindowDriver driver = driver_open();
    replace_field_text(&driver, "1 2 5/3 4 8/6 7 0");
    driver_click(&driver, "Play");
    driver_click_item(&driver, 0);
    driver_find(&driver, "Tile 1 is not in line with the gap");
    gtk_widget_child_focus(driver_find(&driver, "bar"), GTK_DIR_TAB_FORWARD);
    g_assert_false(gtk_widget_is_focus(driver_find(&driver, "board")));
    driver_press("Right");
    driver_press("Left");
    driver_click_item(&driver, 2);
    g_assert_cmpuint(play_state(edg_tab_play(driver.tab))->moves->len, ==, 4);
    assert_board(&driver, "1 2 0/3 4 5/6 7 8");
    driver_click(&driver, "undo");
    g_assert_cmpuint(play_state(edg_tab_play(driver.tab))->moves->len, ==, 2);
    driver_press("<Shift><Control>z");

    driver_click(&driver, "Hint");
    driver_find(&driver, "Hint: Tile 2 right");
    driver_press("<Shift>Right");
    driver_find(&driver, "You solved it in 6 moves");
    WAIT_UNTIL(strstr(driver_text(driver_find(&driver, "detail")), "possible is 4") != NULL);
    driver_click(&driver, "Restart");
    assert_board(&driver, "1 2 5/3 4 8/6 7 0");
    driver_close(&driver);
}

static void test_bad_text_changes_nothing(void)
{
    WindowDriver driver = driver_open();
    driver_paste(&driver, "<b>&");
    driver_find(&driver, "Could not paste: “<b>&” is not a tile; use numbers, and 0 for the blank");
    replace_field_text(&driver, "4 1 3/7 2 6/5 7 0");
    driver_find(&driver, "7 appears twice; 8 is missing");
    driver_press("Return");
    driver_click(&driver, "Solve");
    driver_find(&driver, "Correct the position first, or press Escape to go back to the board’s");
    g_assert_false(jobs_are_outstanding());
    g_assert_null(edg_run_answer(driver_run(&driver)));
    driver_press("Escape");
    driver_find(&driver, "Solvable");
    driver_type("9");
    assert_board(&driver, CLASSROOM);
    g_assert_false(edg_tab_can_undo(driver.tab));

    driver_click(&driver, "Examples");
    driver_click(&driver, "Classroom 8-Puzzle");
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(driver_find(&driver, "text"))), ==,
                    CLASSROOM);

    driver_click(&driver, "text");
    driver_press("<Control>a");
    driver_paste(&driver, "4\t1\t3\r\n7\t2\t6\r\n5\t8\t\r\n");
    driver_find(&driver, "Solvable");
    assert_board(&driver, "4 1 3/7 2 6/5 8 0");
    driver_close(&driver);
}

static void test_examples_options_and_remedies(void)
{
    WindowDriver driver = driver_open();
    driver_click(&driver, "Examples");
    driver_click(&driver, "Impossible 14-15 Swap");
    driver_click(&driver, "Swap 14 and 15");
    driver_find(&driver, "The board already matches the goal");

    driver_drag_item(&driver, 0, 1);
    driver_find(&driver, "Unsolvable");
    driver_choose(&driver, "Goal", "Snail");
    g_autoptr(Position) goal = position_goal(edg_tab_position(driver.tab));
    assert_position(goal, "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7");
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/window/edit-solve-and-watch", test_edit_solve_and_watch);
    g_test_add_func("/window/stop-and-close-during-a-search", test_stop_and_close_during_a_search);
    g_test_add_func("/window/search-behind-another-tab", test_search_goes_on_behind_another_tab);
    g_test_add_func("/window/all-tabs-search-at-once", test_all_tabs_search_at_once);
    g_test_add_func("/window/no-focus-frame-before-keys", test_no_focus_frame_before_keys);
    g_test_add_func("/window/transport", test_transport);
    g_test_add_func("/window/play-by-hand", test_play_by_hand);
    g_test_add_func("/window/bad-text-changes-nothing", test_bad_text_changes_nothing);
    g_test_add_func("/window/examples-options-and-remedies", test_examples_options_and_remedies);
    return g_test_run();
}
