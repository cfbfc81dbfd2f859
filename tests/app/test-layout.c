/* In each language, the window fits its minimum size whatever text it shows. */
#include "app/widgets/live-label.h"
#include "config.h"
#include "support/window-driver.h"

#include <glib/gi18n.h>
#include <locale.h>

enum { SMALLEST_WIDTH = 900, SMALLEST_HEIGHT = 600 };

static void assert_fits(const WindowDriver *driver)
{
    GtkWidget *window = GTK_WIDGET(driver->window);
    int width = 0, height = 0;
    gtk_widget_measure(window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    gtk_widget_measure(window, GTK_ORIENTATION_VERTICAL, SMALLEST_WIDTH, &height, NULL, NULL, NULL);
    g_assert_cmpint(width, <=, SMALLEST_WIDTH);
    g_assert_cmpint(height, <=, SMALLEST_HEIGHT);

    /* The board's column would scroll where it did not fit. */
    driver_await_frame(driver);
    GtkAdjustment *scroll =
        gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(driver_find(driver, "column")));
    g_assert_cmpfloat(gtk_adjustment_get_upper(scroll), <=, gtk_adjustment_get_page_size(scroll));
}

/* An example may take minutes, so its search gets a node limit. What a search says when it is
 * stopped at that point has to fit as well. */
static void try_results(const WindowDriver *driver)
{
    EdgRun *run = driver_run(driver);
    Query query = *edg_setup_query(edg_tab_setup(driver->tab));
    if (query.options.limits.nodes == 0)
        query.options.limits.nodes = 200000;
    edg_run_solve(run, &query);
    WAIT_UNTIL(edg_run_answer(run) != NULL);
    assert_fits(driver);

    SearchResult result = edg_run_answer(run)->result;
    if (result.limit != LIMIT_NODES)
        return;
    result.status = SEARCH_CANCELLED;
    result.limit = LIMIT_NONE;
    g_autoptr(Answer) stopped = answer_from_result(edg_run_start(run), &query, &result);
    edg_run_load(run, &query, stopped);
    assert_fits(driver);
}

static void try_examples(WindowDriver *driver, const Puzzle *puzzle)
{
    driver_choose_tab(driver, puzzle);
    for (const Example *example = puzzle->examples; example->name != NULL; example++) {
        edg_setup_load_example(edg_tab_setup(driver->tab), example);
        edg_tab_set_mode(driver->tab, MODE_SETUP);
        assert_fits(driver);
        edg_tab_set_mode(driver->tab, MODE_PLAY);
        try_results(driver);
    }
}

/* An informed strategy has the widest row of controls. */
static void try_informed_search(const WindowDriver *driver)
{
    Query query = query_of(edg_tab_position(driver->tab), "auto", "find=all depth=9");
    const Strategy *informed = position_find_strategy(edg_tab_position(driver->tab), "idastar");
    query.strategy = informed != NULL
                         ? informed
                         : generic_strategies(position_problem(edg_tab_position(driver->tab)))[0];
    edg_setup_set_query(edg_tab_setup(driver->tab), &query);
    assert_fits(driver);
}

static void try_inspector(WindowDriver *driver, const Puzzle *puzzle)
{
    static const char *const views[] = {"Tree", "Steps", "States", "Layers", "Gallery", "Compare"};
    driver_choose_tab(driver, puzzle);
    edg_tab_set_mode(driver->tab, MODE_SETUP);
    edg_setup_load_example(edg_tab_setup(driver->tab), puzzle->examples);
    EdgTab *tab = driver_tab(driver);
    edg_tab_set_timeline(tab, TIMELINE_SEARCH);
    WAIT_UNTIL(edg_run_recording(edg_tab_run(tab)) != NULL ||
               edg_run_stepless_solver(edg_tab_run(tab)) != NULL);
    if (edg_run_stepless_solver(edg_tab_run(tab)) != NULL) {
        assert_fits(driver);
        edg_tab_run_textbook(tab);
        WAIT_UNTIL(edg_run_recording(edg_tab_run(tab)) != NULL);
    }

    for (gsize i = 0; i < G_N_ELEMENTS(views); i++) {
        if (driver_shows(driver, _(views[i])))
            driver_click(driver, _(views[i]));
        assert_fits(driver);
    }
    edg_run_set_practising(edg_tab_run(tab), TRUE);
    assert_fits(driver);
}

static void test_language(const void *data)
{
    const char *const *language = data;
    g_assert_nonnull(setlocale(LC_ALL, language[0]));
    WindowDriver driver = driver_open();
    driver_find(&driver, language[1]);
    gtk_window_set_default_size(GTK_WINDOW(driver.window), SMALLEST_WIDTH, SMALLEST_HEIGHT);
    WAIT_UNTIL(!driver_shows(&driver, _("Tower of Hanoi"))); /* The tabs have shrunk to icons. */

    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        try_examples(&driver, entry->puzzle);
        try_informed_search(&driver);
    }
    driver_press("F9");
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        try_inspector(&driver, entry->puzzle);
    driver_close(&driver);
}

static int height_at(GtkWidget *widget, int width)
{
    int height = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
    return height;
}

static int uncached_height_at(GtkWidget *widget, int width)
{
    int minimum = 0, natural = 0, baseline = -1;
    GTK_WIDGET_GET_CLASS(widget)->measure(widget, GTK_ORIENTATION_VERTICAL, width, &minimum,
                                          &natural, &baseline, &baseline);
    return minimum;
}

/* The later texts fit the room of the first, but wrap at other widths. */
static void test_live_label_agrees_with_its_cached_sizes(void)
{
    static const char *const texts[] = {"A sentence that is long enough to take all of three lines",
                                        "Short", "Two\nlines"};
    static const int widths[] = {-1, 120, 250, 2000};
    g_autoptr(GtkWidget) label = g_object_ref_sink(g_object_new(EDG_TYPE_LIVE_LABEL, NULL));

    for (gsize text = 0; text < G_N_ELEMENTS(texts); text++) {
        edg_live_label_set_text(EDG_LIVE_LABEL(label), texts[text]);
        for (gsize i = 0; i < G_N_ELEMENTS(widths); i++)
            g_assert_cmpint(height_at(label, widths[i]), ==, uncached_height_at(label, widths[i]));
        gtk_widget_allocate(label, 120, height_at(label, 120), -1, NULL);
    }
    g_assert_cmpint(height_at(label, 120), >, height_at(label, 2000));
}

int main(int argc, char **argv)
{
    static const char *const english[] = {"C.UTF-8", "Solve"};
    static const char *const japanese[] = {"ja_JP.UTF-8", "解く"};

    g_test_init(&argc, &argv, NULL);
    gtk_init();
    bindtextdomain(GETTEXT_PACKAGE, g_getenv("EDAGARI_CATALOGUES"));
    textdomain(GETTEXT_PACKAGE);
    driver_start_application();
    g_test_add_func("/layout/live-label-agrees-with-its-cached-sizes",
                    test_live_label_agrees_with_its_cached_sizes);
    g_test_add_data_func("/layout/english", english, test_language);
    g_test_add_data_func("/layout/japanese", japanese, test_language);
    return g_test_run();
}
