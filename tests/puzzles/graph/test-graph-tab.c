/* The Graph tab and the search options, worked as a person works them. */
#include "puzzle/seeded-shuffle.h"
#include "puzzles/graph/examples.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/random-graph.h"
#include "puzzles/graph/rules.h"
#include "support/window-driver.h"

#define CLASSROOM_EDGES "S-A S-B A-B A-C B-G"

static WindowDriver open_tab(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, &graph_puzzle);
    assert_board(&driver, CLASSROOM_EDGES);
    return driver;
}

static const Graph *graph_on(const WindowDriver *driver)
{
    return graph_rules(edg_tab_position(driver->tab))->graph;
}

static ItemId node(const WindowDriver *driver, const char *name)
{
    return graph_find(graph_on(driver), name);
}

static void test_edit_by_pointer_and_solve(void)
{
    WindowDriver driver = open_tab();
    Point a = driver_item_centre(&driver, node(&driver, "A")),
          g = driver_item_centre(&driver, node(&driver, "G"));
    Point between = {(a.x + g.x) / 2, (a.y + g.y) / 2};

    driver_double_click_at(&driver, between);
    assert_board(&driver, CLASSROOM_EDGES " (D)");
    driver_drag_item(&driver, node(&driver, "A"), node(&driver, "D"));
    driver_drag_item(&driver, node(&driver, "D"), node(&driver, "G"));
    driver_double_click_at(&driver, between);
    driver_reply(&driver, "x");
    driver_await_board(&driver);

    driver_double_click_at(&driver,
                           driver_item_centre(&driver, (ItemId)graph_on(&driver)->nodes->len + 4));
    driver_reply(&driver, "-9");
    driver_find(&driver, "“-9” is negative; costs and estimates are 0 or more");
    driver_reply(&driver, "9");
    driver_await_board(&driver);
    driver_right_click_item(&driver, node(&driver, "C"));
    driver_click(&driver, "Delete");
    assert_board(&driver, "S-A:1 S-B:1 A-B:1 B-G:9 A-x:1 x-G:1");

    driver_click(&driver, "Solve");
    driver_find(&driver, "Solved in 3 moves at a cost of 3, the least possible");
    driver_press("<Alt>End");
    driver_find(&driver, "Move 3 of 3: x → G, cost 1");
    driver_press("<Control>1");
    between = driver_item_centre(&driver, node(&driver, "x"));
    driver_drag(&driver, between, (Point){between.x + 40, between.y});
    g_assert_cmpfloat_with_epsilon(driver_item_centre(&driver, node(&driver, "x")).x,
                                   between.x + 40, 2);
    g_assert_nonnull(edg_run_answer(driver_run(&driver)));
    driver_close(&driver);
}

static void test_edit_by_keys(void)
{
    WindowDriver driver = open_tab();
    driver_press_each("Right Right e Return"); /* From A along its edge to C, and a loop there. */
    assert_board(&driver, CLASSROOM_EDGES " C-C");
    driver_press("d");
    assert_board(&driver, CLASSROOM_EDGES " C>C");
    driver_press_each("Page_Up Page_Down Delete n g v");
    driver_reply(&driver, "2");
    driver_await_board(&driver);
    assert_board(&driver, CLASSROOM_EDGES " (D) h(D)=2 goal=D");
    driver_press("Delete");
    assert_board(&driver, CLASSROOM_EDGES);
    driver_press_each("<Control>z <Control>Return");
    driver_find(&driver, "Impossible: no moves lead to this goal");
    driver_press("<Control>1");
    driver_find(&driver, "Unsolvable");
    driver_press_each("Page_Up s");
    assert_board(&driver, CLASSROOM_EDGES " (D) h(D)=2 start=C goal=D");
    driver_close(&driver);
}

static void test_several_goals(void)
{
    WindowDriver driver = open_tab();
    driver_click_item(&driver, node(&driver, "G"));
    driver_click(&driver, "Extra Goal");
    driver_find(&driver, "G is the goal while there is no other; add another goal first");
    driver_click_item(&driver, node(&driver, "C"));
    driver_press("a");
    assert_board(&driver, CLASSROOM_EDGES " goal=C goal=G");

    driver_click(&driver, "Play");
    driver_click_item(&driver, node(&driver, "A"));
    driver_click_item(&driver, node(&driver, "C"));
    driver_find(&driver, "You solved it in 2 moves");
    driver_close(&driver);
}

static void test_play(void)
{
    WindowDriver driver = open_tab();
    driver_click(&driver, "Play");
    driver_click_item(&driver, node(&driver, "G"));
    driver_find(&driver, "No edge leads from S to G");
    driver_click_item(&driver, node(&driver, "A"));
    driver_click(&driver, "Hint");
    driver_find(&driver, "Hint: A → B");
    driver_click(&driver, "Hint");
    driver_click_item(&driver, node(&driver, "G"));
    driver_find(&driver, "You solved it in 3 moves");
    driver_find(&driver, "The fewest possible is 2. Restart to try again.");
    g_assert_cmpuint(driver_scene(&driver)->trail_length, ==, 3);
    driver_click(&driver, "Set Up");
    assert_board(&driver, CLASSROOM_EDGES);
    driver_close(&driver);
}

static void test_search_options_and_browsing(void)
{
    WindowDriver driver = open_tab();
    driver_click(&driver, "strategy");
    driver_click(&driver, "Depth-first search");
    driver_click(&driver, "search_button");
    driver_click(&driver, "Reverse");
    driver_click(&driver, "All");
    g_assert_false(gtk_widget_is_sensitive(driver_find(&driver, "Parent")));
    driver_press("Escape");
    WAIT_UNTIL(!driver_shows(&driver, "Reverse"));
    driver_click(&driver, "Solve");
    driver_find(&driver, "2 solutions without loops");
    driver_press("<Alt>End");
    driver_find(&driver, "Move 2 of 2: B → G");
    driver_click(&driver, "next_solution");
    driver_find(&driver, "Solution 2 of 2");
    driver_press("<Alt>End");
    driver_find(&driver, "Move 3 of 3: B → G");
    driver_close(&driver);
}

static void test_paste(void)
{
    WindowDriver driver = open_tab();
    driver_paste(&driver, "digraph { S -> 東京 }");
    driver_find(&driver, "No goal");
    g_assert_false(gtk_widget_is_sensitive(driver_find(&driver, "solve")));
    WAIT_UNTIL(edg_tab_position(driver.tab)->layout != NULL);

    /* Far more than the field can hold. */
    g_autoptr(GString) text = g_string_new("S G\n");
    for (guint i = 0; i < 1500; i++)
        g_string_append_printf(text, "G node%u\n", i);
    GtkWidget *field = gtk_widget_get_prev_sibling(driver_find(&driver, "chip"));
    gtk_widget_grab_focus(field);
    driver_paste(&driver, text->str);
    WAIT_UNTIL(graph_on(&driver)->nodes->len == 1502);
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(field)), ==, "");
    driver_close(&driver);
}

static void test_shuffle_by_seed(void)
{
    WindowDriver driver = open_tab();
    g_autoptr(Position) seventh = position_shuffle_by_seed(edg_tab_position(driver.tab), 7, NULL);
    g_autofree char *text = graph_write(seventh);

    g_assert_false(driver_shows(&driver, "seed"));
    driver_click(&driver, "shuffle_options");
    driver_click(&driver, "seed");
    driver_type("x");
    driver_press("Return");
    driver_find(&driver, "A seed is a whole number from 0 to 4294967295, not “x”");
    assert_board(&driver, CLASSROOM_EDGES);
    driver_press("BackSpace");
    driver_type("7");
    driver_press("Return");
    assert_board(&driver, text);
    driver_find(&driver, "Shuffled with seed 7");
    driver_find(&driver, "h is admissible and consistent");

    driver_press("<Control>z");
    assert_board(&driver, CLASSROOM_EDGES);
    g_assert_false(driver_shows(&driver, "shuffled"));
    driver_close(&driver);
}

static void test_only_set_up_checks_the_heuristic(void)
{
    WindowDriver driver = open_tab();
    g_assert_false(driver_shows(&driver, "heuristic_check"));
    driver_paste(&driver, INCONSISTENT_GRAPH);
    driver_find(&driver, "h is admissible but not consistent: on A→B, 4 > 1 + 0");
    for (Mode mode = MODE_PLAY; mode < MODES; mode++) {
        edg_tab_set_mode(driver.tab, mode);
        WAIT_UNTIL(!driver_shows(&driver, "heuristic_check"));
    }
    driver_close(&driver);
}

static gboolean has_caught_up(const WindowDriver *driver)
{
    const Scene *drawn = edg_board_view_drawn_scene(EDG_BOARD_VIEW(driver_find(driver, "board")));
    const Scene *scene = driver_scene(driver);
    return drawn != NULL && drawn->to == scene->to && drawn->width == scene->width &&
           drawn->camera.zoom == scene->camera.zoom;
}

static void test_a_large_graph_is_drawn_by_a_worker(void)
{
    WindowDriver driver = open_tab();
    g_autofree char *table = random_graph_table(2, 300, 600);
    g_autoptr(Position) large = position_of(&graph_puzzle, table, NULL, NULL);
    EdgSetup *setup = edg_tab_setup(driver.tab);

    edg_setup_edit(setup, large);
    WAIT_UNTIL(!edg_setup_is_arranging(setup) && has_caught_up(&driver));
    gtk_widget_grab_focus(driver_find(&driver, "board"));
    driver_type("====");
    g_assert_cmpfloat(driver_scene(&driver)->camera.zoom, >, 1);
    driver_resize(&driver, 900, 700);
    WAIT_UNTIL(has_caught_up(&driver));

    /* A worker's late drawing must not replace that of a small graph, nor outlive the window. */
    driver_press_at_once("minus");
    driver_await_frame(&driver);
    edg_setup_undo(setup);
    assert_board(&driver, CLASSROOM_EDGES);
    WAIT_UNTIL(has_caught_up(&driver));
    edg_setup_redo(setup);
    driver_await_frame(&driver);
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/graph-tab/edit-by-pointer-and-solve", test_edit_by_pointer_and_solve);
    g_test_add_func("/graph-tab/edit-by-keys", test_edit_by_keys);
    g_test_add_func("/graph-tab/several-goals", test_several_goals);
    g_test_add_func("/graph-tab/play", test_play);
    g_test_add_func("/graph-tab/search-options", test_search_options_and_browsing);
    g_test_add_func("/graph-tab/paste", test_paste);
    g_test_add_func("/graph-tab/shuffle-by-seed", test_shuffle_by_seed);
    g_test_add_func("/graph-tab/only-set-up-checks-the-heuristic",
                    test_only_set_up_checks_the_heuristic);
    g_test_add_func("/graph-tab/large", test_a_large_graph_is_drawn_by_a_worker);
    return g_test_run();
}
