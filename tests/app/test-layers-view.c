/* The inspector's Layers view, worked as a person works it. */
#include "app/inspector/layers-view.h"
#include "model/jobs/job-runner.h"
#include "puzzles/graph/graph-puzzle.h"
#include "support/window-driver.h"

#define PEAK                                                                                       \
    "In a sweep of the whole space, frontier search peaks at depth 22, holding layers 21 to 23: 66,680 of the 123,890 states up to there."

static gboolean click_lands(const Desk *desk, const char *name)
{
    graphene_rect_t before, after;
    GtkWidget *widget = desk_find(desk, name), *window = GTK_WIDGET(desk->window);
    g_assert_true(gtk_widget_compute_bounds(widget, window, &before));
    desk_click(desk, name);
    g_assert_true(gtk_widget_compute_bounds(widget, window, &after));
    return graphene_rect_equal(&before, &after);
}

/* The pane finds its place over its first frames, and until then a click may miss. */
static void show_layers(const Desk *desk)
{
    if (!desk_shows(desk, "Layers"))
        desk_press("F9");
    WAIT_UNTIL(click_lands(desk, "Layers"));
}

static void wait_for_words(const Desk *desk, const char *label, const char *part)
{
    WAIT_UNTIL(strstr(desk_text(desk_find(desk, label)), part) != NULL);
}

static gboolean is_marked(const Desk *desk, const char *figure)
{
    GtkWidget *row = gtk_widget_get_parent(gtk_widget_get_parent(desk_find(desk, figure)));
    return (gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED) != 0;
}

static gboolean is_in_sight(const Desk *desk, const char *figure)
{
    GtkWidget *table = desk_find(desk, "layer_table");
    graphene_rect_t place;
    return gtk_widget_compute_bounds(desk_find(desk, figure), table, &place) &&
           place.origin.y > 0 &&
           place.origin.y + place.size.height <= (float)gtk_widget_get_height(table);
}

static void test_needs_no_solve(void)
{
    Desk desk = desk_open();
    int width = 0, height = 0;

    show_layers(&desk);
    desk_find(&desk, PEAK);
    g_assert_null(edg_workbench_asked(desk.workbench));
    WAIT_UNTIL(is_in_sight(&desk, "21,721") && is_in_sight(&desk, "25,132"));
    g_assert_true(is_marked(&desk, "21,721") && is_marked(&desk, "25,132"));
    g_assert_false(is_marked(&desk, "14,713"));

    GtkWidget *chart = desk_find(&desk, "layer_chart");
    GtkWidget *view = gtk_widget_get_ancestor(chart, EDG_TYPE_LAYERS_VIEW);
    gtk_widget_measure(view, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    gtk_widget_measure(view, GTK_ORIENTATION_VERTICAL, 360, &height, NULL, NULL, NULL);
    g_assert_cmpint(width, <=, 360);
    g_assert_cmpint(height, <=, 300);

    desk_click(&desk, "21,721");
    wait_for_words(&desk, "held_layers", "holds layers 20 to 22: 56,261 of the 98,758");
    g_assert_true(is_marked(&desk, "14,713"));
    g_assert_false(is_marked(&desk, "25,132"));
    desk_click_at(chart, gtk_widget_get_width(chart) - 16, gtk_widget_get_height(chart) / 3.0);
    wait_for_words(&desk, "held_layers", "holds layers 30 to 31");
    WAIT_UNTIL(is_in_sight(&desk, "181,440"));
    /* The row that was clicked has gone out of sight, and the focus with it. */
    desk_await_frame(&desk);
    desk_await_frame(&desk);
    g_assert_true(is_in_sight(&desk, "181,440"));
    desk_close(&desk);
}

static void test_follows_the_cursor(void)
{
    Desk desk = desk_open();
    show_layers(&desk);
    desk_find(&desk, PEAK);
    desk_press("<Control>Return");
    WAIT_UNTIL(edg_workbench_answer(desk.workbench) != NULL);
    desk_press("<Alt>End");
    wait_for_words(&desk, "held_layers", "At depth 27 ");
    desk_press("<Alt>Home");
    desk_find(&desk, PEAK);

    desk_press("<Control>t");
    wait_for_words(&desk, "held_layers", "At depth 0 ");
    desk_press("<Alt>End");
    wait_for_words(&desk, "held_layers", "At depth 27 ");
    desk_close(&desk);
}

static void test_follows_the_position(void)
{
    Desk desk = desk_open();
    desk_choose_tab(&desk, &graph_puzzle);
    show_layers(&desk);
    desk_find(&desk, "goal 2");

    g_assert_true(edg_workbench_paste(desk.workbench, "S>A A>B B>G", NULL));
    desk_find(&desk, "goal 3");
    wait_for_words(&desk, "held_layers", "does not apply");
    g_assert_true(edg_workbench_paste(desk.workbench, "X-Y", NULL));
    desk_find(&desk, "No Layers to Count");
    desk_press("<Control>z");
    desk_find(&desk, "goal 3");
    desk_close(&desk);
}

static void test_counts_only_on_show(void)
{
    Desk desk = desk_open();
    show_layers(&desk);
    desk_find(&desk, PEAK);
    desk_click(&desk, "Tree");
    WAIT_UNTIL(!desk_shows(&desk, PEAK) && !jobs_are_outstanding());
    g_assert_true(edg_workbench_paste(desk.workbench, ENDLESS, NULL));
    g_assert_false(jobs_are_outstanding());

    desk_click(&desk, "Layers");
    desk_find(&desk, "30,821");
    g_assert_false(desk_shows(&desk, PEAK));
    edg_workbench_shuffle(desk.workbench);
    g_assert_true(jobs_are_outstanding());
    desk_close(&desk);
}

static void test_new_rows_while_scrolling(void)
{
    Desk desk = desk_open();
    gboolean handled = FALSE;
    show_layers(&desk);
    WAIT_UNTIL(is_in_sight(&desk, "21,721"));
    GtkWidget *scroller =
        gtk_widget_get_ancestor(desk_find(&desk, "21,721"), GTK_TYPE_SCROLLED_WINDOW);
    g_signal_emit_by_name(scroller, "scroll-child", GTK_SCROLL_END, FALSE, &handled);
    g_assert_true(handled);

    g_assert_true(edg_workbench_paste(desk.workbench, "1 2/0 3", NULL));
    desk_await_frame(&desk);
    desk_await_frame(&desk);
    g_assert_false(desk_shows(&desk, "21,721"));
    desk_close(&desk);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    desk_start_application();
    g_test_add_func("/layers-view/needs-no-solve", test_needs_no_solve);
    g_test_add_func("/layers-view/follows-the-cursor", test_follows_the_cursor);
    g_test_add_func("/layers-view/follows-the-position", test_follows_the_position);
    g_test_add_func("/layers-view/counts-only-on-show", test_counts_only_on_show);
    g_test_add_func("/layers-view/new-rows-while-scrolling", test_new_rows_while_scrolling);
    return g_test_run();
}
