/* The window, worked as a person works it. */
#include "app/window/preferences.h"
#include "model/jobs/job-runner.h"
#include "puzzle/registry.h"
#include "search/store/memory-budget.h"
#include "support/window-driver.h"

static void replace_field_text(const Desk *desk, const char *text)
{
    desk_click(desk, "text");
    desk_press("<Control>a");
    desk_type(text);
}

static void test_edit_solve_and_watch(void)
{
    Desk desk = desk_open();
    assert_board(&desk, CLASSROOM);
    desk_find(&desk, "Solvable");

    replace_field_text(&desk, "1 4 2/3 7 5/8 6 0");
    desk_drag_item(&desk, 6, 7);
    assert_board(&desk, "1 4 2/3 7 5/6 8 0");
    desk_click_item(&desk, 0);
    desk_click_item(&desk, 2);
    assert_board(&desk, "2 4 1/3 7 5/6 8 0");
    desk_find(&desk, "Unsolvable");
    desk_press("Return");
    desk_press("Left");
    desk_press("Left");
    desk_press("space");
    assert_board(&desk, "1 4 2/3 7 5/6 8 0");

    desk_click(&desk, "Solve");
    desk_find(&desk, "Solved in 4 moves, the fewest possible");
    desk_find(&desk, "Move 4 of 4");
    desk_find(&desk, "Tile 1 right");
    WAIT_UNTIL(!edg_workbench_playback(desk.workbench)->playing);
    assert_position(desk_scene(&desk)->to, "0 1 2/3 4 5/6 7 8");
    g_assert_cmpfloat(desk_scene(&desk)->progress, ==, 1);
    assert_board(&desk, "1 4 2/3 7 5/6 8 0");
    desk_close(&desk);
}

static void start_endless_search(const Desk *desk)
{
    desk_paste(desk, ENDLESS);
    WAIT_UNTIL(position_problem(edg_workbench_position(desk->workbench))->space.state_size == 17);
    desk_click(desk, "strategy");
    desk_click(desk, "IDA* search");
    desk_click(desk, "Solve");
    desk_find(desk, "Searching…");
}

static void quit_by_key(void)
{
    desk_press("<Control>q");
}

static void test_stop_and_close_during_a_search(void)
{
    Desk desk = desk_open();
    start_endless_search(&desk);
    GtkLabel *counters = GTK_LABEL(desk_find(&desk, "detail"));
    WAIT_UNTIL(strstr(gtk_label_get_text(counters), ",") != NULL);
    desk_click(&desk, "Stop");
    desk_find(&desk, "Stopped before the search was done");

    desk_press("<Control>Return");
    desk_find(&desk, "Searching…");
    desk_press("Escape");
    desk_find(&desk, "Stopped before the search was done");

    desk_press("<Control>Return");
    desk_find(&desk, "Searching…");
    desk_close_by(&desk, quit_by_key);
}

static void test_search_goes_on_behind_another_tab(void)
{
    Desk desk = desk_open();
    start_endless_search(&desk);

    desk_press("<Control>Page_Down");
    desk_press("<Control>Return");
    desk_find(&desk, "Solved in 7 moves, the fewest possible");
    g_assert_true(edg_workbench_is_searching(desk.workbench));

    desk_press("<Control>Page_Up");
    desk_find(&desk, "Searching…");
    desk_drag_item(&desk, 0, 1);
    WAIT_UNTIL(!jobs_are_outstanding());
    g_assert_null(edg_workbench_answer(desk.workbench));
    desk_find(&desk, "This position cannot reach the goal");
    desk_close(&desk);
}

/* The puzzle at its largest, for the first textbook strategy, which is the hungriest. */
static void pose_hard_problem(EdgWorkbench *workbench)
{
    const Puzzle *puzzle = edg_workbench_puzzle(workbench);
    for (const PuzzleOption *option = puzzle->options; option->id != NULL; option++) {
        g_autofree char *most = option->kind == OPTION_SIZE
                                    ? g_strdup_printf("%ux%u", option->maximum, option->maximum)
                                    : g_strdup_printf("%u", option->maximum);
        if (option->kind == OPTION_SIZE || option->kind == OPTION_NUMBER)
            edg_workbench_set_option(workbench, option, most, NULL);
    }
    if (puzzle->shuffle != NULL)
        edg_workbench_shuffle(workbench);
    const Problem *problem = position_problem(edg_workbench_position(workbench));
    edg_workbench_set_query(workbench,
                            &(Query){generic_strategies(problem)[0], {.find = FIND_ALL}});
}

static guint count_out_of_memory(const GPtrArray *tabs)
{
    guint count = 0;
    g_assert_cmpuint(memory_budget_used(), <=, memory_budget_limit());
    for (guint i = 0; i < tabs->len; i++) {
        const Answer *answer = edg_workbench_answer(tabs->pdata[i]);
        count += answer != NULL && answer->result.limit == LIMIT_MEMORY;
    }
    return count;
}

static void test_all_tabs_search_at_once(void)
{
    Desk desk = desk_open();
    g_autoptr(GPtrArray) tabs = g_ptr_array_new();
    g_settings_set_uint(preferences(), "memory-limit", 1);
    g_random_set_seed(1);
    for (const Puzzle *const *puzzle = all_puzzles; *puzzle != NULL; puzzle++) {
        g_ptr_array_add(tabs, edg_page_workbench(edg_window_show_tab(desk.window, *puzzle)));
        pose_hard_problem(tabs->pdata[tabs->len - 1]);
    }
    for (guint i = 0; i < tabs->len; i++) {
        edg_workbench_solve(tabs->pdata[i]);
        g_assert_true(edg_workbench_is_searching(tabs->pdata[i]));
    }

    WAIT_UNTIL(count_out_of_memory(tabs) > 1);

    /* Those that need no memory would never end, so these frames and keys come during searches. */
    guint cancelled = 0;
    for (guint i = 0; i < tabs->len; i++) {
        if (!edg_workbench_is_searching(tabs->pdata[i]))
            continue;
        edg_window_show_tab(desk.window, all_puzzles[i]);
        desk_await_frame(&desk);
        desk_press_at_once("Escape");
        WAIT_UNTIL(edg_workbench_answer(tabs->pdata[i]) != NULL);
        cancelled += edg_workbench_answer(tabs->pdata[i])->result.status == SEARCH_CANCELLED;
    }
    g_assert_cmpuint(cancelled, >, 1);
    desk_close(&desk);
    g_settings_reset(preferences(), "memory-limit");
}

static void test_no_focus_frame_before_keys(void)
{
    Desk desk = desk_open();
    GtkWidget *board = desk_find(&desk, "board");
    g_assert_true(gtk_widget_is_focus(board));
    g_assert_false(gtk_widget_has_css_class(board, "tabbed-to"));
    desk_click(&desk, "Solve");
    desk_click(&desk, "Examples");
    desk_click(&desk, "Impossible 14-15 Swap");
    g_assert_false(gtk_widget_has_css_class(board, "tabbed-to"));

    desk_press_each("Tab <Shift>Tab");
    g_assert_true(gtk_widget_has_css_class(board, "tabbed-to"));
    desk_close(&desk);
}

static void test_transport(void)
{
    Desk desk = desk_open();
    desk_press("<Control>Return");
    desk_find(&desk, "Copy Solution");
    desk_press("<Alt>Home");
    desk_press("<Alt>Right");
    desk_press("<Alt>Right");
    desk_press("<Alt>Right");
    desk_press("<Alt>Left");
    WAIT_UNTIL(edg_workbench_playback(desk.workbench)->cursor == 2);
    desk_find(&desk, "2 / 27");

    GtkWidget *scrubber = desk_find(&desk, "scrubber");
    desk_click_at(scrubber, gtk_widget_get_width(scrubber) - 1,
                  gtk_widget_get_height(scrubber) / 2.0);
    desk_find(&desk, "27 / 27");
    desk_click(&desk, "play");
    g_assert_true(edg_workbench_playback(desk.workbench)->playing);
    desk_press("<Control>p");
    g_assert_false(edg_workbench_playback(desk.workbench)->playing);
    desk_press("<Alt>End");
    edg_page_focus_board(edg_window_page(desk.window));
    desk_press("space");
    g_assert_true(edg_workbench_playback(desk.workbench)->playing);

    g_auto(GValue) text = G_VALUE_INIT;
    desk_click(&desk, "Copy Solution");
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(desk.window));
    g_assert_true(gdk_content_provider_get_value(gdk_clipboard_get_content(clipboard),
                                                 g_value_init(&text, G_TYPE_STRING), NULL));
    assert_contains(g_value_get_string(&text), "\n27. Tile ");
    desk_close(&desk);
}

static void test_play_by_hand(void)
{
    Desk desk = desk_open();
    replace_field_text(&desk, "1 2 5/3 4 8/6 7 0");
    desk_click(&desk, "Play");
    desk_click_item(&desk, 0);
    desk_find(&desk, "Tile 1 is not in line with the gap");
    desk_click(&desk, "strategy");
    desk_click(&desk, "A* search");
    desk_press("Right"); /* With the focus off the board. */
    desk_press("Left");
    desk_click_item(&desk, 2);
    desk_find(&desk, "4 moves");
    assert_board(&desk, "1 2 0/3 4 5/6 7 8");
    desk_click(&desk, "Undo");
    desk_find(&desk, "2 moves");
    desk_press("<Shift><Control>z");

    desk_click(&desk, "Hint");
    desk_find(&desk, "Hint: Tile 2 right");
    desk_press("<Shift>Right");
    desk_find(&desk, "You solved it in 6 moves");
    desk_find(&desk, "The fewest possible is 4. Restart to try again.");
    desk_click(&desk, "Restart");
    assert_board(&desk, "1 2 5/3 4 8/6 7 0");
    desk_close(&desk);
}

static void test_bad_text_changes_nothing(void)
{
    Desk desk = desk_open();
    desk_paste(&desk, "<b>&");
    desk_find(&desk, "Could not paste: “<b>&” is not a tile; use numbers, and 0 for the blank");
    replace_field_text(&desk, "4 1 3/7 2 6/5 7 0");
    desk_find(&desk, "7 appears twice; 8 is missing");
    desk_press("Return");
    desk_click(&desk, "Solve");
    desk_find(&desk, "Correct the position first, or press Escape to go back to the board’s");
    g_assert_false(jobs_are_outstanding());
    g_assert_null(edg_workbench_answer(desk.workbench));
    desk_press("Escape");
    desk_find(&desk, "Solvable");
    desk_type("9");
    assert_board(&desk, CLASSROOM);
    g_assert_false(history_can_undo(edg_workbench_history(desk.workbench)));

    desk_click(&desk, "Examples");
    desk_click(&desk, "Classroom 8-Puzzle");
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(desk_find(&desk, "text"))), ==, CLASSROOM);

    desk_click(&desk, "text");
    desk_press("<Control>a");
    desk_paste(&desk, "4\t1\t3\r\n7\t2\t6\r\n5\t8\t\r\n");
    desk_find(&desk, "Solvable");
    assert_board(&desk, "4 1 3/7 2 6/5 8 0");
    desk_close(&desk);
}

static void test_examples_options_and_remedies(void)
{
    Desk desk = desk_open();
    desk_click(&desk, "Examples");
    desk_click(&desk, "Impossible 14-15 Swap");
    desk_click(&desk, "Swap 14 and 15");
    desk_find(&desk, "The board already matches the goal");

    desk_drag_item(&desk, 16, 17); /* In the goal. */
    desk_find(&desk, "Unsolvable");
    desk_click(&desk, "Options");
    desk_click(&desk, "Snail");
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(desk_find(&desk, "custom"))), ==,
                    "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7");
    desk_close(&desk);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    desk_start_application();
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
