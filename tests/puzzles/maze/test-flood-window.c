/* Solve on the Maze tab, with real pointer and key events. */
#include "puzzles/maze/maze.h"
#include "support/window-driver.h"

static WindowDriver solve_maze(const char *text)
{
    WindowDriver driver = driver_open();
    g_autoptr(Position) start = position_of(&maze_puzzle, text, NULL, NULL);
    driver_choose_tab(&driver, &maze_puzzle);
    edg_setup_replace(edg_tab_setup(driver.tab), start);
    driver_click(&driver, "Solve");
    WAIT_UNTIL(driver_scene(&driver)->flood.flood != NULL);
    return driver;
}

static void test_solve_floods_and_walks(void)
{
    WindowDriver driver = solve_maze("S..#G/.#.#./.....");
    const Scene *scene = driver_scene(&driver);
    GtkWidget *scrubber = driver_find(&driver, "scrubber");
    const Flood *flood = scene->flood.flood;

    WAIT_UNTIL(!edg_run_playback(driver_run(&driver))->playing);
    g_assert_true(position_is_goal(scene->to));
    g_assert_nonnull(scene->solution);
    g_assert_cmpuint(scene->flood.now, ==, flood->length);

    /* The first half of the scrubber is the flood, which does not give the path away. */
    driver_click_at(scrubber, gtk_widget_get_width(scrubber) / 4.0,
                    gtk_widget_get_height(scrubber) / 2.0);
    guint shown = edg_run_expansions_shown(driver_run(&driver));
    g_assert_cmpint(ABS((int)flood->expansion_count - 2 * (int)shown), <=, 2);
    g_assert_cmpuint(scene->flood.current, ==, flood->expansions[shown - 1].state);
    g_assert_null(scene->solution);

    driver_press("End");
    g_assert_nonnull(scene->solution);

    driver_press("F9");
    WAIT_UNTIL(edg_run_recording(driver_run(&driver)) != NULL);
    edg_run_go_to(driver_run(&driver), 3);
    g_assert_cmpuint(scene->flood.now, ==, 3);
    g_assert_cmpuint(scene->flood.child, !=, NO_FLOOD_STATE);
    driver_press("F9");
    driver_close(&driver);
}

static void test_a_maze_without_a_path_can_be_replayed(void)
{
    WindowDriver driver = solve_maze("S..#G/...#./...#.");
    EdgRun *run = driver_run(&driver);

    WAIT_UNTIL(!edg_run_playback(run)->playing);
    g_assert_cmpstr(driver_text(driver_find(&driver, "counter")), ==, "9 / 9");
    driver_click(&driver, "play");
    g_assert_true(edg_run_plays_flood(run));
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/flood-window/solve", test_solve_floods_and_walks);
    g_test_add_func("/flood-window/no-path", test_a_maze_without_a_path_can_be_replayed);
    return g_test_run();
}
