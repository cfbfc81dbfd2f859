/* The path follows the pointer in Set Up, once a maze has been solved. */
#include "puzzles/maze/maze.h"
#include "support/maze-edits.h"
#include "support/window-driver.h"

enum { WIDTH = 12, HEIGHT = 8 };

static WindowDriver open_on_maze(guint directions)
{
    WindowDriver driver = driver_open();
    g_autoptr(Position) maze = open_maze(WIDTH, HEIGHT, directions);
    driver_choose_tab(&driver, &maze_puzzle);
    edg_setup_edit(edg_tab_setup(driver.tab), maze);
    return driver;
}

static void point_at_cell(const WindowDriver *driver, int x, int y)
{
    driver_point_at(driver, driver_item_centre(driver, y * WIDTH + x));
}

static void await_path(const WindowDriver *driver, guint length)
{
    const Scene *scene = driver_scene(driver);
    WAIT_UNTIL(scene->solution != NULL && scene->solution->len == length);
    g_assert_nonnull(scene->flood.flood);
}

static void assert_clean(const WindowDriver *driver)
{
    g_assert_null(driver_scene(driver)->solution);
    g_assert_null(scene_flood(driver_scene(driver)).flood);
}

static void test_path_follows_the_pointer(void)
{
    WindowDriver driver = open_on_maze(4);
    EdgSetup *setup = edg_tab_setup(driver.tab);
    assert_clean(&driver);
    driver_click(&driver, "Solve");
    driver_click(&driver, "Edit Live");
    await_path(&driver, 11 + 7);

    guint steps = edg_setup_undo_count(setup);
    point_at_cell(&driver, 11, 7);
    driver_hold_button(TRUE);
    point_at_cell(&driver, 8, 5);
    await_path(&driver, 8 + 5);
    point_at_cell(&driver, 6, 0);
    await_path(&driver, 6);
    driver_hold_button(FALSE);

    point_at_cell(&driver, 3, 0);
    driver_hold_button(TRUE);
    point_at_cell(&driver, 3, 2);
    await_path(&driver, 6 + 2 * 3);
    driver_hold_button(FALSE);
    g_assert_cmpuint(edg_setup_undo_count(setup), ==, steps + 2);

    driver_press("<Control>2");
    assert_clean(&driver);
    driver_press("<Control>1");
    await_path(&driver, 6 + 2 * 3);
    driver_click(&driver, "Live");
    assert_clean(&driver);
    driver_close(&driver);
}

static void test_overestimate_is_warned_of(void)
{
    static const char warning[] =
        "With these moves it can overestimate, so the path may not be the cheapest.";
    WindowDriver driver = open_on_maze(8);
    g_autoptr(Position) straight = open_maze(WIDTH, HEIGHT, 4);
    const Query *query = edg_setup_query(edg_tab_setup(driver.tab));

    g_assert_false(driver_shows(&driver, warning));
    driver_choose(&driver, "heuristic_choices", "Manhattan distance");
    driver_find(&driver, warning);
    g_assert_true(query->strategy->informed);
    edg_setup_edit(edg_tab_setup(driver.tab), straight);
    g_assert_cmpstr(query->options.heuristic->id, ==, "manhattan");
    g_assert_false(driver_shows(&driver, warning));
    driver_close(&driver);
}

static void test_painting_in_watch_offers_it(void)
{
    WindowDriver driver = open_on_maze(4);
    edg_tab_set_live(driver.tab, FALSE);
    driver_click(&driver, "Solve");
    driver_drag_item(&driver, 2 * WIDTH + 2, 2 * WIDTH + 5);
    driver_find(&driver, "Play from Here");
    driver_press("Return");
    WAIT_UNTIL(edg_tab_mode(driver.tab) == MODE_SETUP);
    await_path(&driver, 11 + 7);
    g_assert_true(edg_tab_is_live(driver.tab));
    driver_close(&driver);
}

static graphene_rect_t bounds_of(const WindowDriver *driver, const char *name)
{
    graphene_rect_t bounds;
    g_assert_true(
        gtk_widget_compute_bounds(driver_find(driver, name), GTK_WIDGET(driver->window), &bounds));
    return bounds;
}

static void test_brushes_show_in_a_small_window(void)
{
    WindowDriver driver = open_on_maze(4);
    driver_resize(&driver, 480, 640);
    graphene_rect_t brushes = bounds_of(&driver, "tools_section"),
                    bar = bounds_of(&driver, "setup_bar");
    g_assert_cmpfloat(brushes.origin.y + brushes.size.height, <, bar.origin.y);
    g_assert_cmpfloat(bar.size.height, <, 1.5 * bounds_of(&driver, "solve").size.height);
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/live-editing/follows-the-pointer", test_path_follows_the_pointer);
    g_test_add_func("/live-editing/overestimate", test_overestimate_is_warned_of);
    g_test_add_func("/live-editing/offered-in-watch", test_painting_in_watch_offers_it);
    g_test_add_func("/live-editing/small-window", test_brushes_show_in_a_small_window);
    return g_test_run();
}
