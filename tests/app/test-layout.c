/* In each language the window fits its smallest size, whatever it has to say. */
#include "app/widgets/live-label.h"
#include "config.h"
#include "support/window-driver.h"

#include <glib/gi18n.h>
#include <locale.h>

enum { SMALLEST_WIDTH = 900, SMALLEST_HEIGHT = 600 };

static void assert_fits(const Desk *desk)
{
    GtkWidget *window = GTK_WIDGET(desk->window);
    int width = 0, height = 0;
    gtk_widget_measure(window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    gtk_widget_measure(window, GTK_ORIENTATION_VERTICAL, SMALLEST_WIDTH, &height, NULL, NULL, NULL);
    g_assert_cmpint(width, <=, SMALLEST_WIDTH);
    g_assert_cmpint(height, <=, SMALLEST_HEIGHT);

    /* The board's column would scroll where it did not fit. */
    desk_await_frame(desk);
    GtkAdjustment *scroll =
        gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(desk_find(desk, "column")));
    g_assert_cmpfloat(gtk_adjustment_get_upper(scroll), <=, gtk_adjustment_get_page_size(scroll));
}

static void try_examples(Desk *desk, const Puzzle *puzzle)
{
    desk_choose_tab(desk, puzzle);
    for (const Example *example = puzzle->examples; example->name != NULL; example++) {
        edg_workbench_load_example(desk->workbench, example);
        edg_workbench_set_mode(desk->workbench, MODE_EDIT);
        assert_fits(desk);
        edg_workbench_set_mode(desk->workbench, MODE_PLAY);
        edg_workbench_solve(desk->workbench);
        /* An example may take minutes. What a stopped search says has to fit as well. */
        gint64 deadline = g_get_monotonic_time() + G_USEC_PER_SEC / 5;
        WAIT_UNTIL(!edg_workbench_is_searching(desk->workbench) ||
                   g_get_monotonic_time() > deadline);
        edg_workbench_stop(desk->workbench);
        WAIT_UNTIL(edg_workbench_answer(desk->workbench) != NULL);
        assert_fits(desk);
    }
}

/* The widest row of controls there is. */
static void try_informed_search(const Desk *desk)
{
    Query query = query_of(edg_workbench_position(desk->workbench), "auto", "find=all depth=9");
    const Strategy *informed =
        position_find_strategy(edg_workbench_position(desk->workbench), "idastar");
    query.strategy =
        informed != NULL
            ? informed
            : generic_strategies(position_problem(edg_workbench_position(desk->workbench)))[0];
    edg_workbench_set_query(desk->workbench, &query);
    assert_fits(desk);
}

static void try_inspector(Desk *desk, const Puzzle *puzzle)
{
    static const char *const views[] = {"Tree", "Steps", "States", "Layers", "Gallery", "Compare"};
    desk_choose_tab(desk, puzzle);
    edg_workbench_set_mode(desk->workbench, MODE_EDIT);
    edg_workbench_load_example(desk->workbench, puzzle->examples);
    EdgInspection *inspection = desk_inspection(desk);
    edg_inspection_set_timeline(inspection, TIMELINE_SEARCH);
    WAIT_UNTIL(edg_inspection_recording(inspection) != NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(views); i++) {
        if (desk_shows(desk, _(views[i])))
            desk_click(desk, _(views[i]));
        assert_fits(desk);
    }
    edg_inspection_set_practising(inspection, TRUE);
    assert_fits(desk);
}

static void test_language(const void *data)
{
    const char *const *language = data;
    g_assert_nonnull(setlocale(LC_ALL, language[0]));
    Desk desk = desk_open();
    desk_find(&desk, language[1]);
    gtk_window_set_default_size(GTK_WINDOW(desk.window), SMALLEST_WIDTH, SMALLEST_HEIGHT);
    WAIT_UNTIL(!desk_shows(&desk, _("Tower of Hanoi"))); /* The tabs have shrunk to icons. */

    for (const Board *const *board = all_boards; *board != NULL; board++) {
        try_examples(&desk, (*board)->puzzle);
        try_informed_search(&desk);
    }
    desk_press("F9");
    for (const Board *const *board = all_boards; *board != NULL; board++)
        try_inspector(&desk, (*board)->puzzle);
    desk_close(&desk);
}

static int height_at(GtkWidget *widget, int width)
{
    int height = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
    return height;
}

static int uncached_height_at(GtkWidget *widget, int width)
{
    int least = 0, natural = 0, baseline = -1;
    GTK_WIDGET_GET_CLASS(widget)->measure(widget, GTK_ORIENTATION_VERTICAL, width, &least, &natural,
                                          &baseline, &baseline);
    return least;
}

/* The later texts fit the room of the first, but wrap at other widths. */
static void test_prose_agrees_with_its_cached_sizes(void)
{
    static const char *const texts[] = {"A sentence that is long enough to take all of three lines",
                                        "Short", "Two\nlines"};
    static const int widths[] = {-1, 120, 250, 2000};
    g_autoptr(GtkWidget) prose = g_object_ref_sink(g_object_new(EDG_TYPE_PROSE, NULL));

    for (gsize text = 0; text < G_N_ELEMENTS(texts); text++) {
        edg_prose_set_text(EDG_PROSE(prose), texts[text]);
        for (gsize i = 0; i < G_N_ELEMENTS(widths); i++)
            g_assert_cmpint(height_at(prose, widths[i]), ==, uncached_height_at(prose, widths[i]));
        gtk_widget_allocate(prose, 120, height_at(prose, 120), -1, NULL);
    }
    g_assert_cmpint(height_at(prose, 120), >, height_at(prose, 2000));
}

int main(int argc, char **argv)
{
    static const char *const english[] = {"C.UTF-8", "Solve"};
    static const char *const japanese[] = {"ja_JP.UTF-8", "解く"};

    g_test_init(&argc, &argv, NULL);
    gtk_init();
    bindtextdomain(GETTEXT_PACKAGE, g_getenv("EDAGARI_CATALOGUES"));
    textdomain(GETTEXT_PACKAGE);
    desk_start_application();
    g_test_add_func("/layout/prose-agrees-with-its-cached-sizes",
                    test_prose_agrees_with_its_cached_sizes);
    g_test_add_data_func("/layout/english", english, test_language);
    g_test_add_data_func("/layout/japanese", japanese, test_language);
    return g_test_run();
}
