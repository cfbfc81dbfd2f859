/* The inspector's Compare view, tested with real pointer and key events. */
#include "app/inspector/views.h"
#include "config.h"
#include "model/jobs/job-runner.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/river/river.h"
#include "puzzles/shogi/shogi.h"
#include "puzzles/sliding/sliding.h"
#include "support/window-driver.h"

#include <glib/gi18n.h>
#include <locale.h>

enum { USUAL_WIDTH = 580, MIN_WIDTH = 360, MIN_HEIGHT = 270 };

static void set_options(const WindowDriver *driver, const char *settings)
{
    Query query = query_of(edg_tab_position(driver->tab), "auto", settings);
    edg_setup_set_query(edg_tab_setup(driver->tab), &query);
}

static WindowDriver open_view(const Puzzle *puzzle, const char *position, const char *settings)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle);
    g_assert_true(edg_setup_paste(edg_tab_setup(driver.tab), position, NULL));
    set_options(&driver, settings);
    driver_press("F9");
    driver_await_frame(&driver);
    driver_click(&driver, _("Compare"));
    return driver;
}

/* Finds a label inside the table, ignoring any elsewhere with the same text. */
static GtkWidget *find_label(GtkWidget *widget, const char *text)
{
    GtkWidget *found = NULL;
    if (GTK_IS_LABEL(widget) && g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), text))
        return widget;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); found == NULL && child != NULL;
         child = gtk_widget_get_next_sibling(child))
        found = find_label(child, text);
    return found;
}

static GtkWidget *row_of(const WindowDriver *driver, const Strategy *strategy)
{
    GtkWidget *row = find_label(driver_find(driver, "comparison"), strategy->name);
    while (!g_str_equal(gtk_widget_get_css_name(row), "row"))
        row = gtk_widget_get_parent(row);
    return row;
}

/* Returns the row's place from the top, which the order of the widgets does not give. */
static int place_of(const WindowDriver *driver, const Strategy *strategy)
{
    GtkAllocation area;
    gtk_widget_get_allocation(row_of(driver, strategy), &area);
    return area.height > 0 ? area.y / area.height : -1;
}

static gboolean is_loaded(const WindowDriver *driver, const Strategy *strategy)
{
    const Answer *answer = edg_run_answer(driver_run(driver));
    gboolean marked = gtk_widget_has_css_class(row_of(driver, strategy), "loaded");
    g_assert_cmpint(marked, ==, answer != NULL && answer->query.strategy == strategy);
    return marked;
}

static void test_run_sort_and_choose(void)
{
    WindowDriver driver =
        open_view(&graph_puzzle, "S>A:1 A>S:1 A>G:1 S>G:3", "repeats=none node-limit=99");
    driver_click(&driver, "Compare All");
    driver_find(&driver, "7 of 8 strategies finished");
    driver_find(&driver, "node limit");
    WAIT_UNTIL(place_of(&driver, &strategy_dfs) == 1);

    driver_click(&driver, "Cost");
    WAIT_UNTIL(place_of(&driver, &strategy_bidirectional) == 0);
    g_assert_cmpint(place_of(&driver, &strategy_dfs), ==, 7);
    /* This click is far from the first, so that the two are not a double click. */
    driver_click_at(driver_find(&driver, "Cost"), 1, 1);
    WAIT_UNTIL(place_of(&driver, &strategy_bfs) == 0);
    g_assert_cmpint(place_of(&driver, &strategy_dfs), ==, 7);

    driver_click(&driver, strategy_bfs.name);
    g_assert_cmpfloat(answer_cost(edg_run_answer(driver_run(&driver))), ==, 3);
    g_assert_true(is_loaded(&driver, &strategy_bfs));
    driver_press_each("Down Return");
    WAIT_UNTIL(is_loaded(&driver, &strategy_iddfs));
    driver_press("<Control>Page_Down");
    WAIT_UNTIL(edg_page_tab(edg_window_page(driver.window)) != driver.tab);
    driver_press("<Control>Page_Up");
    driver_click(&driver, "Optimal");
    WAIT_UNTIL(place_of(&driver, &strategy_bidirectional) == 0);
    for (const Strategy *const *strategy = textbook_strategies; *strategy != NULL; strategy++)
        if (*strategy != &strategy_frontier)
            g_assert_cmpint(is_loaded(&driver, *strategy), ==, *strategy == &strategy_iddfs);

    set_options(&driver, NULL);
    driver_find(&driver, "Out of date: the search options have changed");
    driver_click(&driver, "Compare Again");
    driver_find(&driver, "8 of 8 strategies finished");
    edg_tab_undo(driver.tab);
    driver_press("<Control>3");
    driver_find(&driver, "Compare All");
    driver_close(&driver);
}

static void test_escape_from_another_view(void)
{
    WindowDriver driver = open_view(&sliding_puzzle, ENDLESS_WITH_GOAL, "time-limit=1000");
    driver_click(&driver, "Compare All");
    driver_find(&driver, "searching…");
    driver_click(&driver, "Tree");
    edg_page_focus_board(edg_window_page(driver.window));
    g_assert_true(edg_comparer_is_running(edg_tab_comparer(driver.tab)));
    driver_press("Escape");
    WAIT_UNTIL(!jobs_are_outstanding());

    driver_click(&driver, "Compare");
    driver_find(&driver, "stopped");
    driver_find(&driver, "not run");
    driver_click(&driver, "Compare Again");
    driver_find(&driver, "searching…");
    driver_close(&driver);
}

static void test_heuristics_side_by_side(void)
{
    WindowDriver driver = open_view(&missionaries_puzzle, "3,3,1", NULL);
    EdgComparer *comparer = edg_tab_comparer(driver.tab);
    driver_click(&driver, "Compare All");
    driver_find(&driver, "9 of 9 strategies finished");
    driver_click(&driver, "All Heuristics");
    driver_find(&driver, "12 of 12 strategies finished");
    driver_find(&driver, "Greedy search\nBoatloads");

    driver_click(&driver, "Side by Side");
    driver_find(&driver, "Choose the first of two rows");
    driver_click(&driver, strategy_dfs.name);
    driver_find(&driver, "Now choose the row to play beside it");
    driver_press("Return");
    g_assert_false(edg_tab_is_side_by_side(driver.tab));
    driver_press_each("End Up Return");
    WAIT_UNTIL(edg_tab_is_side_by_side(driver.tab));
    const Query *second = edg_run_query(run_set_second(edg_tab_runs(driver.tab)));
    g_assert_true(edg_run_query(driver_run(&driver))->strategy == &strategy_dfs);
    g_assert_true(second->strategy == &strategy_idastar);
    g_assert_cmpstr(second->options.heuristic->id, ==, "boatloads");
    g_assert_cmpfloat(second->options.limits.seconds, ==, 0);

    driver_click(&driver, "Close");
    driver_find(&driver, "Compare Again");
    g_assert_cmpuint(edg_comparer_count(comparer), ==, 12);
    driver_close(&driver);
}

static void test_switches_side_by_side(void)
{
    WindowDriver driver = open_view(&shogi_puzzle, "4k/P4/1G2K/5/5 b - 1", "depth=1");
    driver_click(&driver, "Compare All");
    driver_find(&driver, "7 of 7 strategies finished");
    driver_find(&driver, "best: ▲G-3b");
    driver_find(&driver, "same answer");

    driver_click(&driver, "Side by Side");
    driver_click(&driver, "Full-width\nSwitches off");
    driver_press_each("Down Return");
    WAIT_UNTIL(edg_tab_is_side_by_side(driver.tab));
    const Query *first = edg_run_query(driver_run(&driver));
    const Query *second = edg_run_query(run_set_second(edg_tab_runs(driver.tab)));
    g_assert_cmpuint(first->options.switched ^ second->options.switched, ==,
                     1 << SWITCH_TRANSPOSITIONS);
    driver_find(&driver, "Transposition table: On");
    driver_close(&driver);
}

static void test_practice_leaves_it(void)
{
    WindowDriver driver = open_view(&shogi_puzzle, "startpos", "depth=2");
    GtkWidget *button = driver_find(&driver, "Compare All");

    edg_tab_practise(driver.tab);
    WAIT_UNTIL(edg_run_practice(driver_run(&driver)) != NULL);
    WAIT_UNTIL(!gtk_widget_get_mapped(button));
    driver_find(&driver, "Follow Solution");
    driver_close(&driver);
}

static void test_impossible_position(void)
{
    WindowDriver driver = open_view(&sliding_puzzle, "0 2 1/3 4 5/6 7 8", NULL);
    driver_find(&driver, "Nothing to Compare");
    g_assert_false(driver_shows(&driver, "Compare All"));
    driver_close(&driver);
}

static int minimum_size(GtkWidget *widget, GtkOrientation orientation, int across)
{
    int minimum = 0;
    gtk_widget_measure(widget, orientation, across, &minimum, NULL, NULL, NULL);
    return minimum;
}

static void test_it_fits(const void *language)
{
    g_assert_nonnull(setlocale(LC_ALL, language));
    WindowDriver driver =
        open_view(&graph_puzzle, "S>A:1 A>S:1 A>G:1 S>G:3", "repeats=none node-limit=9999");
    driver_click(&driver, _("Compare All"));
    driver_click(&driver, _("Expanded"));
    driver_find(&driver, _("Compare Again"));

    GtkWidget *table = driver_find(&driver, "table");
    GtkWidget *view = gtk_widget_get_ancestor(table, EDG_TYPE_COMPARE_VIEW);
    g_assert_cmpint(minimum_size(table, GTK_ORIENTATION_HORIZONTAL, -1), <=, USUAL_WIDTH);
    g_assert_cmpint(minimum_size(view, GTK_ORIENTATION_HORIZONTAL, -1), <=, MIN_WIDTH);
    g_assert_cmpint(minimum_size(view, GTK_ORIENTATION_VERTICAL, MIN_WIDTH), <=, MIN_HEIGHT);
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    bindtextdomain(GETTEXT_PACKAGE, g_getenv("EDAGARI_CATALOGUES"));
    textdomain(GETTEXT_PACKAGE);
    driver_start_application();
    g_test_add_func("/compare-view/run-sort-and-choose", test_run_sort_and_choose);
    g_test_add_func("/compare-view/escape-from-another-view", test_escape_from_another_view);
    g_test_add_func("/compare-view/heuristics-side-by-side", test_heuristics_side_by_side);
    g_test_add_func("/compare-view/switches-side-by-side", test_switches_side_by_side);
    g_test_add_func("/compare-view/practice-leaves-it", test_practice_leaves_it);
    g_test_add_func("/compare-view/impossible-position", test_impossible_position);
    g_test_add_data_func("/compare-view/fits-in-english", "C.UTF-8", test_it_fits);
    g_test_add_data_func("/compare-view/fits-in-japanese", "ja_JP.UTF-8", test_it_fits);
    return g_test_run();
}
