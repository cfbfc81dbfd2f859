/* The inspector's Layers view, tested with real pointer and key events. */
#include "app/inspector/views.h"
#include "model/jobs/job-runner.h"
#include "puzzles/graph/graph-puzzle.h"
#include "support/window-driver.h"

#define PEAK                                                                                       \
    "In a sweep of the whole space, frontier search peaks at depth 22, holding layers 21 to 23: 66,680 of the 123,890 states up to there."

static gboolean click_lands(const WindowDriver *driver, const char *name)
{
    graphene_rect_t before, after;
    GtkWidget *widget = driver_find(driver, name), *window = GTK_WIDGET(driver->window);
    g_assert_true(gtk_widget_compute_bounds(widget, window, &before));
    driver_click(driver, name);
    g_assert_true(gtk_widget_compute_bounds(widget, window, &after));
    return graphene_rect_equal(&before, &after);
}

/* The pane moves during its first frames, so an early click may miss. */
static void show_layers(const WindowDriver *driver)
{
    if (!driver_shows(driver, "Layers"))
        driver_press("F9");
    WAIT_UNTIL(click_lands(driver, "Layers"));
}

/* At the start of the solution no search is under way, so the peak is marked. */
static void show_peak(const WindowDriver *driver)
{
    show_layers(driver);
    driver_press_each("<Control>t <Alt>Home");
    driver_find(driver, PEAK);
}

static void show_layers_of(const WindowDriver *driver, const char *text)
{
    g_assert_true(edg_setup_paste(edg_tab_setup(driver->tab), text, NULL));
    WAIT_UNTIL(edg_tab_can_solve(driver->tab));
    driver_press("<Control>Return");
}

static void wait_for_words(const WindowDriver *driver, const char *label, const char *part)
{
    WAIT_UNTIL(strstr(driver_text(driver_find(driver, label)), part) != NULL);
}

static gboolean is_marked(const WindowDriver *driver, const char *figure)
{
    GtkWidget *row = gtk_widget_get_parent(gtk_widget_get_parent(driver_find(driver, figure)));
    return (gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED) != 0;
}

static gboolean is_visible(const WindowDriver *driver, const char *figure)
{
    GtkWidget *table = driver_find(driver, "layer_table");
    graphene_rect_t place;
    return gtk_widget_compute_bounds(driver_find(driver, figure), table, &place) &&
           place.origin.y > 0 &&
           place.origin.y + place.size.height <= (float)gtk_widget_get_height(table);
}

static void test_marks_the_held_layers(void)
{
    WindowDriver driver = driver_open();
    int width = 0, height = 0;

    show_peak(&driver);
    WAIT_UNTIL(is_visible(&driver, "21,721") && is_visible(&driver, "25,132"));
    g_assert_true(is_marked(&driver, "21,721") && is_marked(&driver, "25,132"));
    g_assert_false(is_marked(&driver, "14,713"));

    GtkWidget *chart = driver_find(&driver, "layer_chart");
    GtkWidget *view = gtk_widget_get_ancestor(chart, EDG_TYPE_LAYERS_VIEW);
    gtk_widget_measure(view, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    gtk_widget_measure(view, GTK_ORIENTATION_VERTICAL, 360, &height, NULL, NULL, NULL);
    g_assert_cmpint(width, <=, 360);
    g_assert_cmpint(height, <=, 300);

    driver_click(&driver, "21,721");
    wait_for_words(&driver, "held_layers", "holds layers 20 to 22: 56,261 of the 98,758");
    g_assert_true(is_marked(&driver, "14,713"));
    g_assert_false(is_marked(&driver, "25,132"));
    driver_click_at(chart, gtk_widget_get_width(chart) - 16, gtk_widget_get_height(chart) / 3.0);
    wait_for_words(&driver, "held_layers", "holds layers 30 to 31");
    WAIT_UNTIL(is_visible(&driver, "181,440"));
    /* The clicked row has scrolled out of view and lost the focus. */
    driver_await_frame(&driver);
    driver_await_frame(&driver);
    g_assert_true(is_visible(&driver, "181,440"));
    driver_close(&driver);
}

static void test_follows_the_cursor(void)
{
    WindowDriver driver = driver_open();
    show_peak(&driver);
    driver_press("<Alt>End");
    wait_for_words(&driver, "held_layers", "At depth 27 ");
    driver_press("<Alt>Home");
    driver_find(&driver, PEAK);

    driver_press_each("<Control>t <Alt>Home");
    wait_for_words(&driver, "held_layers", "At depth 0 ");
    driver_press("<Alt>End");
    wait_for_words(&driver, "held_layers", "At depth 27 ");
    driver_close(&driver);
}

static void test_follows_the_position(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &graph_puzzle);
    show_layers(&driver);
    driver_find(&driver, "goal 2");

    show_layers_of(&driver, "S>A A>B B>G");
    driver_find(&driver, "goal 3");
    wait_for_words(&driver, "held_layers", "does not apply");
    g_assert_true(edg_setup_paste(edg_tab_setup(driver.tab), "X-Y", NULL));
    WAIT_UNTIL(!driver_shows(&driver, "goal 3"));
    driver_press("<Control>z");
    WAIT_UNTIL(edg_tab_can_solve(driver.tab));
    driver_press("<Control>Return");
    driver_find(&driver, "goal 3");
    driver_close(&driver);
}

static void test_counts_only_while_visible(void)
{
    WindowDriver driver = driver_open();
    show_peak(&driver);
    driver_click(&driver, "Tree");
    WAIT_UNTIL(!driver_shows(&driver, PEAK) && !jobs_are_outstanding());
    g_assert_true(edg_setup_paste(edg_tab_setup(driver.tab), ENDLESS_WITH_GOAL, NULL));
    g_assert_false(jobs_are_outstanding());

    driver_press("<Control>Return");
    driver_click(&driver, "Layers");
    driver_find(&driver, "30,821");
    g_assert_false(driver_shows(&driver, PEAK));
    edg_setup_shuffle(edg_tab_setup(driver.tab));
    edg_tab_solve(driver.tab);
    g_assert_true(jobs_are_outstanding());
    driver_close(&driver);
}

static void test_new_rows_while_scrolling(void)
{
    WindowDriver driver = driver_open();
    gboolean handled = FALSE;
    show_peak(&driver);
    WAIT_UNTIL(is_visible(&driver, "21,721"));
    GtkWidget *scroller =
        gtk_widget_get_ancestor(driver_find(&driver, "21,721"), GTK_TYPE_SCROLLED_WINDOW);
    g_signal_emit_by_name(scroller, "scroll-child", GTK_SCROLL_END, FALSE, &handled);
    g_assert_true(handled);

    show_layers_of(&driver, "1 0/2 3");
    driver_find(&driver, "layer_table");
    driver_await_frame(&driver);
    driver_await_frame(&driver);
    g_assert_false(driver_shows(&driver, "21,721"));
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/layers-view/marks-the-held-layers", test_marks_the_held_layers);
    g_test_add_func("/layers-view/follows-the-cursor", test_follows_the_cursor);
    g_test_add_func("/layers-view/follows-the-position", test_follows_the_position);
    g_test_add_func("/layers-view/counts-only-while-visible", test_counts_only_while_visible);
    g_test_add_func("/layers-view/new-rows-while-scrolling", test_new_rows_while_scrolling);
    return g_test_run();
}
