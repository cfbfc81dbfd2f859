/* The list of moves in Watch and in Play, worked by pointer and by keys. */
#include "app/page/move-list.h"
#include "puzzles/coins/coins.h"
#include "puzzles/coins/rules.h"
#include "puzzles/tictactoe/tictactoe.h"
#include "support/window-driver.h"

static EdgMoveList *move_list(const WindowDriver *driver)
{
    return EDG_MOVE_LIST(driver_find(driver, "moves"));
}

static GtkWidget *list_view(const WindowDriver *driver)
{
    GObject *list =
        gtk_widget_get_template_child(GTK_WIDGET(move_list(driver)), EDG_TYPE_MOVE_LIST, "list");
    return GTK_WIDGET(list);
}

static GtkSelectionModel *rows_of(const WindowDriver *driver)
{
    return gtk_list_view_get_model(GTK_LIST_VIEW(list_view(driver)));
}

static guint row_count(const WindowDriver *driver)
{
    return g_list_model_get_n_items(G_LIST_MODEL(rows_of(driver)));
}

static gboolean is_marked(const WindowDriver *driver, guint row)
{
    return gtk_selection_model_is_selected(rows_of(driver), row);
}

/* It looks at where the marked row's widget lies, and not at the scrollbar. */
static gboolean mark_is_in_view(const WindowDriver *driver)
{
    GtkWidget *list = list_view(driver);
    graphene_rect_t view, bounds;
    g_assert_true(gtk_widget_compute_bounds(list, list, &view));
    for (GtkWidget *row = gtk_widget_get_first_child(list); row != NULL;
         row = gtk_widget_get_next_sibling(row))
        if (gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED &&
            gtk_widget_get_mapped(row) && gtk_widget_compute_bounds(row, list, &bounds))
            return graphene_rect_contains_rect(&view, &bounds);
    return FALSE;
}

static void click_row(const WindowDriver *driver, guint index)
{
    driver_await_frame(driver);
    GtkWidget *row = gtk_widget_get_first_child(list_view(driver));
    while (index-- > 0)
        row = gtk_widget_get_next_sibling(row);
    driver_click_at(row, 20, 10);
}

static void assert_watches(const WindowDriver *driver, guint move)
{
    EdgRun *run = driver_run(driver);
    WAIT_UNTIL(!playback_is_moving(edg_run_playback(run)));
    g_assert_true(position_equal(edg_tab_shown_position(driver->tab),
                                 answer_position(edg_run_answer(run), move)));
    g_assert_true(is_marked(driver, move));
    WAIT_UNTIL(mark_is_in_view(driver));
}

static void solve_and_rewind(const WindowDriver *driver)
{
    driver_click(driver, "Solve");
    WAIT_UNTIL(edg_run_answer(driver_run(driver)) != NULL);
    driver_press("<Alt>Home");
    assert_watches(driver, 0);
}

static void assert_clicks_and_keys_work(const WindowDriver *driver)
{
    g_assert_cmpuint(row_count(driver), ==, 28);
    click_row(driver, 3);
    assert_watches(driver, 3);
    driver_press_each("Down Right Down Up");
    assert_watches(driver, 5);
    driver_press("End");
    assert_watches(driver, 27);
    driver_press_each("Down Left");
    assert_watches(driver, 26);
    driver_press("Home");
    assert_watches(driver, 0);
}

static void test_watch(void)
{
    WindowDriver driver = driver_open();
    solve_and_rewind(&driver);
    g_assert_false(edg_move_list_is_strip(move_list(&driver)));
    assert_clicks_and_keys_work(&driver);

    GtkWidget *list = GTK_WIDGET(move_list(&driver));
    driver_press("Tab");
    g_assert_false(gtk_widget_get_state_flags(list) & GTK_STATE_FLAG_FOCUS_WITHIN);
    driver_press("<Shift>Tab");
    g_assert_true(gtk_widget_is_focus(list));
    driver_close(&driver);
}

static void test_strip(void)
{
    WindowDriver driver = driver_open();
    solve_and_rewind(&driver);
    gtk_window_set_default_size(GTK_WINDOW(driver.window), 480, 640);
    WAIT_UNTIL(edg_move_list_is_strip(move_list(&driver)));
    assert_clicks_and_keys_work(&driver);
    gtk_window_set_default_size(GTK_WINDOW(driver.window), 1024, 700);
    WAIT_UNTIL(!edg_move_list_is_strip(move_list(&driver)));
    assert_clicks_and_keys_work(&driver);
    driver_close(&driver);
}

static void test_playback_leaves_a_scrolled_list(void)
{
    WindowDriver driver = driver_open();
    solve_and_rewind(&driver);
    EdgRun *run = driver_run(&driver);
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list_view(&driver)));

    edg_run_toggle_playback(run);
    edg_run_advance(run, G_MAXINT);
    assert_watches(&driver, 27);

    edg_run_toggle_playback(run);
    gtk_adjustment_set_value(scroll, 300);
    edg_run_advance(run, G_MAXINT);
    driver_await_frame(&driver);
    g_assert_true(is_marked(&driver, 27));
    g_assert_cmpfloat_with_epsilon(gtk_adjustment_get_value(scroll), 300, 2);

    driver_press("<Alt>Left");
    assert_watches(&driver, 26);
    driver_close(&driver);
}

/* The solution, after its first move has been made and taken back many times. */
static Answer *padded_solution(const Position *start, guint padding)
{
    g_autoptr(Answer) best = solve(start, "auto", NULL);
    const StateSpace *space = &answer_problem(best)->space;
    Move there_and_back[] = {answer_move(best, 0), 0}, replies[4];
    for (guint i = space->moves(space->rules, answer_position(best, 1)->state, replies); i-- > 0;) {
        g_autoptr(Position) after = position_after(answer_position(best, 1), replies[i]);
        if (position_equal(after, start))
            there_and_back[1] = replies[i];
    }
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    while (moves->len < padding)
        g_array_append_vals(moves, there_and_back, 2);
    SearchResult result = best->result;
    result.moves = g_array_append_vals(moves, best->result.moves->data, best->result.moves->len);
    return answer_from_result(start, &best->query, &result);
}

static void test_a_million_moves(void)
{
    WindowDriver driver = driver_open();
    g_autoptr(Answer) answer = padded_solution(edg_tab_position(driver.tab), 1000000);
    solve_and_rewind(&driver);
    edg_run_load(driver_run(&driver), &answer->query, answer);
    edg_run_seek(driver_run(&driver), 0);
    g_assert_cmpuint(row_count(&driver), ==, 1000028);

    click_row(&driver, 2);
    driver_press_each("End Up");
    assert_watches(&driver, 1000026);
    edg_run_seek(driver_run(&driver), 500001);
    assert_watches(&driver, 500001);
    g_autoptr(GListModel) widgets = gtk_widget_observe_children(list_view(&driver));
    g_assert_cmpuint(g_list_model_get_n_items(widgets), <, 1000);
    driver_close(&driver);
}

static guint moves_played(const WindowDriver *driver)
{
    return play_state(edg_tab_play(driver->tab))->moves->len;
}

static void test_play(void)
{
    WindowDriver driver = driver_open();
    driver_click(&driver, "Play");
    driver_find(&driver, "Your moves will be listed here. Click one to go back to it.");
    driver_press_each("Down Down Left");
    assert_board(&driver, "5 6 0/8 3 1/2 7 4");

    click_row(&driver, 1);
    assert_board(&driver, "5 3 6/8 0 1/2 7 4");
    g_assert_cmpuint(row_count(&driver), ==, 4);
    driver_press("<Shift><Control>z");
    assert_board(&driver, "5 0 6/8 3 1/2 7 4");
    g_assert_true(is_marked(&driver, 2));
    driver_press("Down");
    assert_board(&driver, "5 6 0/8 3 1/2 7 4");
    driver_press("Home");
    assert_board(&driver, CLASSROOM);

    /* Another move replaces those that were taken back. */
    driver_click(&driver, "Play");
    driver_press("Left");
    assert_board(&driver, "5 3 6/8 7 1/2 4 0");
    g_assert_cmpuint(row_count(&driver), ==, 2);
    g_assert_true(is_marked(&driver, 1));
    driver_close(&driver);
}

static void test_play_skips_the_computers_turns(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &tictactoe_puzzle);
    Match match = {SEATING_COMPUTER_FIRST, play_match(edg_tab_play(driver.tab))->level};
    edg_tab_set_match(driver.tab, &match);
    driver_click(&driver, "Play");
    WAIT_UNTIL(moves_played(&driver) == 1);
    for (Move move = 0; !edg_tab_move(driver.tab, &move, 1);)
        move++;
    WAIT_UNTIL(moves_played(&driver) == 3);

    click_row(&driver, 0);
    g_assert_cmpint(edg_tab_mode(driver.tab), ==, MODE_PLAY);
    g_assert_cmpuint(moves_played(&driver), ==, 1);
    driver_press("Down");
    g_assert_cmpuint(moves_played(&driver), ==, 3);
    driver_press("Up");
    g_assert_cmpuint(moves_played(&driver), ==, 1);
    driver_close(&driver);
}

static void test_moves_that_came_at_once(void)
{
    WindowDriver driver = driver_open();
    g_autoptr(Answer) answer = solve(edg_tab_position(driver.tab), "auto", NULL);
    edg_tab_begin_play(driver.tab, answer_position(answer, 0),
                       (const void *)answer->result.moves->data, 4);
    click_row(&driver, 2);
    g_assert_true(position_equal(edg_tab_position(driver.tab), answer_position(answer, 2)));
    driver_press("<Control>z");
    g_assert_true(position_equal(edg_tab_position(driver.tab), answer_position(answer, 4)));
    driver_close(&driver);
}

static void test_play_lists_weighings(void)
{
    const Move moves[] = {coins_put(0, LEFT_PAN),      coins_put(1, RIGHT_PAN),
                          coins_weigh(PHASE_BALANCED), coins_clear(),
                          coins_put(2, LEFT_PAN),      coins_put(3, RIGHT_PAN),
                          coins_weigh(PHASE_BALANCED), coins_put(4, LEFT_PAN)};
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &coins_puzzle);
    driver_click(&driver, "Play");
    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++)
        g_assert_true(edg_tab_move(driver.tab, &moves[i], 1));
    g_assert_cmpuint(row_count(&driver), ==, 3);
    g_assert_true(is_marked(&driver, 2));
    click_row(&driver, 1);
    assert_board(&driver, "..??????????");
    driver_press("Down");
    assert_board(&driver, "....????????");
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    gtk_test_init(&argc, &argv, NULL);
    driver_start_application();
    g_test_add_func("/move-list/watch", test_watch);
    g_test_add_func("/move-list/strip", test_strip);
    g_test_add_func("/move-list/playback-leaves-a-scrolled-list",
                    test_playback_leaves_a_scrolled_list);
    g_test_add_func("/move-list/a-million-moves", test_a_million_moves);
    g_test_add_func("/move-list/play", test_play);
    g_test_add_func("/move-list/play-skips-the-computers-turns",
                    test_play_skips_the_computers_turns);
    g_test_add_func("/move-list/moves-that-came-at-once", test_moves_that_came_at_once);
    g_test_add_func("/move-list/play-lists-weighings", test_play_lists_weighings);
    return g_test_run();
}
