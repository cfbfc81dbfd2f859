/* The classroom figures, from a click in Learn to the picture that the export dialog starts with.
 */
#include "app/export/capture.h"
#include "support/exports.h"
#include "support/window-driver.h"

#include <glib/gi18n.h>

/* The picture must have each number that the figure's summary states. */
static void assert_has_numbers(const Export *export, const char *summary)
{
    g_autoptr(GRegex) number = g_regex_new("[+−]?[0-9]+", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *words = words_of_page(export, 0);
    for (g_regex_match(number, summary, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *stated = g_match_info_fetch(match, 0);
        assert_contains(words, stated);
    }
}

static void check_export(const WindowDriver *driver, const Figure *figure)
{
    GtkWidget *page = GTK_WIDGET(edg_window_show_tab(driver->window, edg_tab_puzzle(driver->tab)));
    const ExportView *view = capture_view(page, driver->tab);
    g_autoptr(ExportSource) source = capture_source(page, driver->tab, TRUE);

    source->beside = capture_second_view(driver->tab, view);
    g_assert_cmpstr(view->id, ==, figure->view);
    g_assert_true(source->beside == export_view_find(figure->beside));
    g_assert_cmpuint(source->step, ==,
                     MIN(figure->step, trace_length(edg_run_recording(driver_run(driver))->trace)));
    for (gboolean japanese = FALSE; japanese <= TRUE; japanese++) {
        use_japanese(japanese);
        g_autoptr(Export) export = export_of(source, view);
        assert_reads_well(export);
        assert_has_numbers(export, _(figure->summary));
    }
    use_japanese(FALSE);
}

static void test_figures(const void *data)
{
    const Puzzle *puzzle = data;
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle);

    for (const Figure *figure = puzzle->lesson->figures; figure->view != NULL; figure++) {
        g_test_message("%s", figure->example.name);
        driver_press("<Control>l");
        GtkWidget *row =
            gtk_widget_get_ancestor(driver_find(&driver, figure->summary), GTK_TYPE_LIST_BOX_ROW);
        gtk_widget_activate(row);
        WAIT_UNTIL(edg_tab_figure(driver.tab) == figure &&
                   edg_run_recording(driver_run(&driver)) != NULL);
        driver_await_frame(&driver);
        g_assert_false(edg_run_playback(driver_run(&driver))->playing);
        check_export(&driver, figure);
    }
    edg_tab_solve(driver.tab);
    g_assert_null(edg_tab_figure(driver.tab));
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autofree char *path = g_strconcat("/figures/", entry->puzzle->id, NULL);
        if (entry->puzzle->lesson->figures != NULL)
            g_test_add_data_func(path, entry->puzzle, test_figures);
    }
    return g_test_run();
}
