/* Two runs side by side, tested with real pointer and key events. */
#include "app/inspector/views.h"
#include "app/watch/side-by-side-counters.h"
#include "app/watch/side-by-side-half.h"
#include "app/widgets/live-label.h"
#include "config.h"
#include "puzzle/registry.h"
#include "support/window-driver.h"

#include <libintl.h>
#include <locale.h>

/* Breadth-first search takes the one move to G, and depth-first search takes four. */
#define DETOUR "S>A A>B B>C C>G S>G"

/* Returns a child of one half's template. */
static void *part_of(const WindowDriver *driver, const char *half, const char *id)
{
    return gtk_widget_get_template_child(driver_find(driver, half), EDG_TYPE_SIDE_BY_SIDE_HALF, id);
}

static GType view_of(const WindowDriver *driver, const char *half)
{
    return G_OBJECT_TYPE(gtk_stack_get_visible_child(part_of(driver, half, "stack")));
}

static void solve_with(const WindowDriver *driver, const char *strategy)
{
    Query query = query_of(edg_tab_position(driver->tab), strategy, NULL);
    edg_setup_set_query(edg_tab_setup(driver->tab), &query);
    edg_tab_set_inspecting(driver->tab, FALSE);
    edg_tab_solve(driver->tab);
    WAIT_UNTIL(edg_run_answer(driver_run(driver)) != NULL);
}

static WindowDriver open_solved(const char *puzzle, const char *text, const char *strategy)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle_find(puzzle));
    g_assert_true(edg_setup_paste(edg_tab_setup(driver.tab), text, NULL));
    solve_with(&driver, strategy);
    return driver;
}

static void add_second(const WindowDriver *driver, const Query *query)
{
    run_set_add_second(edg_tab_runs(driver->tab), query, NULL);
    WAIT_UNTIL(edg_run_answer(run_set_second(edg_tab_runs(driver->tab))) != NULL);
    driver_await_frame(driver);
}

static void choose_from_menu(const WindowDriver *driver, GtkMenuButton *button, const char *label)
{
    gtk_menu_button_popup(button);
    GtkWidget *item = driver_find(driver, label);
    while (!GTK_IS_ACTIONABLE(item))
        item = gtk_widget_get_parent(item);
    gtk_widget_activate(item);
}

static void test_menu_keys_and_close(void)
{
    WindowDriver driver = open_solved("graph", DETOUR, "bfs");
    choose_from_menu(&driver, GTK_MENU_BUTTON(driver_find(&driver, "side_by_side")),
                     strategy_dfs.name);
    driver_find(&driver, "second");
    EdgRun *second = run_set_second(edg_tab_runs(driver.tab));
    WAIT_UNTIL(edg_run_answer(second) != NULL);

    driver_press_each("Home Right Right");
    WAIT_UNTIL(edg_run_playback(second)->cursor == 2);
    g_assert_cmpstr(edg_live_label_text(part_of(&driver, "first", "sentence")), ==,
                    "Ended first, and waits here");
    assert_contains(edg_counters_view_text(part_of(&driver, "first", "counters")), "Moves: 1 / 1");
    assert_contains(edg_counters_view_text(part_of(&driver, "second", "counters")), "Moves: 2 / 4");
    driver_press("space");
    WAIT_UNTIL(edg_run_playback(second)->cursor == 4);

    choose_from_menu(&driver, part_of(&driver, "first", "strategy"), strategy_iddfs.name);
    WAIT_UNTIL(edg_run_query(driver_run(&driver))->strategy == &strategy_iddfs);
    choose_from_menu(&driver, part_of(&driver, "second", "strategy"), strategy_ucs.name);
    WAIT_UNTIL(edg_run_query(second)->strategy == &strategy_ucs);
    g_assert_true(edg_setup_query(edg_tab_setup(driver.tab))->strategy == &strategy_iddfs);

    driver_click(&driver, "Close");
    WAIT_UNTIL(run_set_second(edg_tab_runs(driver.tab)) == NULL);
    driver_await_board(&driver);
    driver_close(&driver);
}

static void test_a_menu_of_one_item_takes_keys(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle_find("coins"));
    driver_press("<Control>3");
    WAIT_UNTIL(edg_run_answer(driver_run(&driver)) != NULL);
    driver_click(&driver, "side_by_side");
    driver_find(&driver, "Keep for Comparison");
    driver_press_each("Down Return");
    WAIT_UNTIL(edg_tab_mode(driver.tab) == MODE_SETUP);
    driver_close(&driver);
}

static void test_views_keep_their_size(void)
{
    WindowDriver driver = open_solved("missionaries", "3,3,1", "astar");
    Query query = query_of(edg_tab_position(driver.tab), "iddfs", "order=reverse");
    add_second(&driver, &query);
    driver_find(&driver, "Move order: Normal");
    driver_find(&driver, "Move order: Reverse");

    driver_press("F9");
    WAIT_UNTIL(view_of(&driver, "first") == EDG_TYPE_TREE_VIEW &&
               view_of(&driver, "second") == EDG_TYPE_TREE_VIEW);
    driver_click(&driver, "Steps");
    g_assert_true(view_of(&driver, "first") == EDG_TYPE_STEPS_VIEW);
    g_assert_true(view_of(&driver, "second") == EDG_TYPE_STEPS_VIEW);
    driver_press("Home");
    driver_await_frame(&driver);

    int height = gtk_widget_get_height(part_of(&driver, "first", "stack"));
    for (guint step = 1; step < 12; step++) {
        driver_press("Right");
        driver_await_frame(&driver);
        g_assert_cmpuint(edg_run_cursor(driver_run(&driver)), ==, step + 1);
        g_assert_cmpint(gtk_widget_get_height(part_of(&driver, "first", "stack")), ==, height);
        g_assert_cmpint(gtk_widget_get_height(part_of(&driver, "second", "stack")), ==, height);
    }
    driver_press("F9");
    g_assert_true(view_of(&driver, "second") == EDG_TYPE_BOARD_VIEW);
    driver_close(&driver);
}

static void test_second_run_without_steps(void)
{
    WindowDriver driver = open_solved("hanoi", "AAA", "dfs");
    Query query = query_of(edg_tab_position(driver.tab), "recursive", NULL);
    add_second(&driver, &query);
    driver_press("F9");
    GtkWidget *offer = part_of(&driver, "second", "textbook");
    WAIT_UNTIL(gtk_widget_get_mapped(offer));
    assert_contains(gtk_label_get_text(part_of(&driver, "second", "absence")), "has no steps");

    gtk_widget_activate(offer);
    WAIT_UNTIL(edg_run_recording(run_set_second(edg_tab_runs(driver.tab))) != NULL);
    g_assert_true(edg_run_query(driver_run(&driver))->strategy == &strategy_dfs);
    driver_close(&driver);
}

static void test_progress_and_stop(void)
{
    WindowDriver driver = driver_open();
    g_assert_true(edg_setup_paste(edg_tab_setup(driver.tab), ENDLESS_WITH_GOAL, NULL));
    solve_with(&driver, "greedy");
    Query query = query_of(edg_tab_position(driver.tab), "iddfs", NULL);
    run_set_add_second(edg_tab_runs(driver.tab), &query, NULL);
    driver_find(&driver, "Searching…");
    WAIT_UNTIL(strstr(edg_live_label_text(part_of(&driver, "second", "sentence")), "expanded"));
    driver_press("Escape");
    WAIT_UNTIL(!driver_shows(&driver, "Searching…"));
    g_assert_cmpint(edg_run_answer(run_set_second(edg_tab_runs(driver.tab)))->result.status, ==,
                    SEARCH_CANCELLED);
    driver_close(&driver);
}

typedef struct {
    const char *language;
    int width, height;
} Screen;

/* Samples the whole timeline. A window that is too small for its contents would grow. */
static void assert_steady(const WindowDriver *driver, const Screen *screen)
{
    enum { SAMPLES = 5 };
    EdgRun *leader = run_set_leader(edg_tab_runs(driver->tab));
    edg_run_seek(leader, 0);
    driver_await_frame(driver);
    int first = gtk_widget_get_height(part_of(driver, "first", "stack"));
    int second = gtk_widget_get_height(part_of(driver, "second", "stack"));

    for (guint sample = 1; sample <= SAMPLES; sample++) {
        edg_run_seek(leader, edg_run_playback(leader)->length * sample / SAMPLES);
        driver_await_frame(driver);
        g_assert_cmpint(gtk_widget_get_height(part_of(driver, "first", "stack")), ==, first);
        g_assert_cmpint(gtk_widget_get_height(part_of(driver, "second", "stack")), ==, second);
    }
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(driver->window)), <=, screen->width);
    g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(driver->window)), <=, screen->height);
}

static void try_tab(const WindowDriver *driver, const Screen *screen)
{
    const Position *start = edg_tab_position(driver->tab);
    Query first = *edg_setup_query(edg_tab_setup(driver->tab));
    first.options.limits.nodes = 500;
    first = query_with_steps(start, &first);
    Query second = first;
    second.options.order = ORDER_REVERSE;

    edg_setup_set_query(edg_tab_setup(driver->tab), &first);
    edg_tab_set_inspecting(driver->tab, FALSE);
    edg_tab_solve(driver->tab);
    WAIT_UNTIL(!edg_tab_can_stop(driver->tab));
    add_second(driver, &second);
    assert_steady(driver, screen);

    edg_tab_set_inspecting(driver->tab, TRUE);
    WAIT_UNTIL(!edg_run_is_recording(driver_run(driver)) &&
               !edg_run_is_recording(run_set_second(edg_tab_runs(driver->tab))));
    for (GtkWidget *view = gtk_widget_get_first_child(driver_find(driver, "switcher"));
         view != NULL; view = gtk_widget_get_next_sibling(view)) {
        g_test_message("%s", gtk_button_get_label(GTK_BUTTON(view)));
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(view), TRUE);
        assert_steady(driver, screen);
    }
}

static void test_every_tab_fits(const void *data)
{
    const Screen *screen = data;
    g_assert_nonnull(setlocale(LC_ALL, screen->language));
    WindowDriver driver = driver_open();
    gtk_window_set_default_size(GTK_WINDOW(driver.window), screen->width, screen->height);
    WAIT_UNTIL(gtk_widget_get_width(GTK_WIDGET(driver.window)) <= screen->width);
    driver_await_frame(&driver);
    gtk_window_set_default_size(GTK_WINDOW(driver.window), screen->width, screen->height);

    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_test_message("%s", entry->puzzle->id);
        driver.tab = edg_page_tab(edg_window_show_tab(driver.window, entry->puzzle));
        try_tab(&driver, screen);
    }
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    bindtextdomain(GETTEXT_PACKAGE, g_getenv("EDAGARI_CATALOGUES"));
    textdomain(GETTEXT_PACKAGE);
    driver_start_application();
    g_test_add_func("/side-by-side/menu-keys-and-close", test_menu_keys_and_close);
    g_test_add_func("/side-by-side/a-menu-of-one-item", test_a_menu_of_one_item_takes_keys);
    g_test_add_func("/side-by-side/views-keep-their-size", test_views_keep_their_size);
    g_test_add_func("/side-by-side/second-run-without-steps", test_second_run_without_steps);
    g_test_add_func("/side-by-side/progress-and-stop", test_progress_and_stop);
    g_test_add_data_func("/side-by-side/fits-a-laptop", &(Screen){"C.UTF-8", 1024, 600},
                         test_every_tab_fits);
    g_test_add_data_func("/side-by-side/fits-unstacked", &(Screen){"C.UTF-8", 740, 600},
                         test_every_tab_fits);
    g_test_add_data_func("/side-by-side/fits-half-a-screen", &(Screen){"C.UTF-8", 480, 640},
                         test_every_tab_fits);
    g_test_add_data_func("/side-by-side/fits-in-japanese", &(Screen){"ja_JP.UTF-8", 480, 640},
                         test_every_tab_fits);
    return g_test_run();
}
