/* The Maze tab, worked with real pointer and key events. */
#include "maze-picture.h"

#include "puzzles/maze/board/board.h"
#include "puzzles/maze/board/layout.h"
#include "puzzles/maze/maze.h"
#include "support/window-driver.h"

#define FIELD "S...G/...../....."

static WindowDriver open_tab(const char *text)
{
    WindowDriver driver = driver_open();
    g_autoptr(Position) start = position_of(&maze_puzzle, text, NULL, NULL);
    driver_choose_tab(&driver, &maze_puzzle);
    edg_setup_replace(edg_tab_setup(driver.tab), start);
    return driver;
}

static Point cell(const WindowDriver *driver, int x, int y)
{
    int width = (int)maze_rules(edg_tab_position(driver->tab))->terrain->width;
    return driver_item_centre(driver, y * width + x);
}

/* GTK holds a motion back until a frame, which may come after the driver has returned. */
static void await_maze(const WindowDriver *driver, const char *text)
{
    g_autoptr(Position) expected = position_of(&maze_puzzle, text, NULL, NULL);
    WAIT_UNTIL(position_equal(edg_tab_position(driver->tab), expected));
}

static guint undo_count(const WindowDriver *driver)
{
    return edg_setup_undo_count(edg_tab_setup(driver->tab));
}

static void solve_in(const WindowDriver *driver, guint moves)
{
    driver_press("<Control>Return");
    WAIT_UNTIL(edg_run_answer(driver_run(driver)) != NULL);
    g_assert_cmpuint(edg_run_answer(driver_run(driver))->result.moves->len, ==, moves);
}

static void test_paint_solve_and_drag_the_goal(void)
{
    WindowDriver driver = open_tab(FIELD);
    guint steps = undo_count(&driver);

    driver_drag(&driver, cell(&driver, 2, 0), cell(&driver, 2, 1));
    driver_click(&driver, "Cost 9");
    driver_drag(&driver, cell(&driver, 0, 2), cell(&driver, 4, 2));
    assert_maze(edg_tab_position(driver.tab), "S.#.G/..#../99999");
    g_assert_cmpuint(undo_count(&driver), ==, steps + 2);
    driver_press("<Control>z");
    assert_maze(edg_tab_position(driver.tab), "S.#.G/..#../.....");

    solve_in(&driver, 8);
    driver_press("<Control>1");
    driver_point_at(&driver, cell(&driver, 4, 0));
    driver_hold_button(TRUE);
    driver_point_at(&driver, cell(&driver, 3, 1));
    await_maze(&driver, "S.#../..#G./.....");
    driver_point_at(&driver, cell(&driver, 1, 1));
    driver_hold_button(FALSE);
    assert_maze(edg_tab_position(driver.tab), "S.#../.G#../.....");
    g_assert_cmpuint(undo_count(&driver), ==, steps + 2);
    solve_in(&driver, 2);
    driver_close(&driver);
}

static void test_escape_cancels_a_stroke(void)
{
    WindowDriver driver = open_tab(FIELD);
    guint steps = undo_count(&driver);

    driver_point_at(&driver, cell(&driver, 0, 1));
    driver_hold_button(TRUE);
    driver_point_at(&driver, cell(&driver, 3, 1));
    await_maze(&driver, "S...G/####./.....");
    driver_press("Escape");
    driver_point_at(&driver, cell(&driver, 3, 2));
    driver_hold_button(FALSE);
    assert_maze(edg_tab_position(driver.tab), FIELD);
    g_assert_cmpuint(undo_count(&driver), ==, steps);
    driver_close(&driver);
}

static void test_keys_and_menu(void)
{
    WindowDriver driver = open_tab(FIELD);
    driver_click_item(&driver, 1);
    driver_press_each("Down Return 5 Right Return Down s Right Right g");
    assert_maze(edg_tab_position(driver.tab), ".#.../.#5../..S.G");
    g_assert_true(driver_shows(&driver, "Cost 5"));
    driver_right_click_item(&driver, 4);
    driver_click(&driver, "Put the Goal Here");
    driver_await_board(&driver);
    assert_maze(edg_tab_position(driver.tab), ".#..G/.#5../..S..");

    driver_press_each("<Control>2 Up Left");
    driver_find(&driver, "A wall is in the way");
    driver_press("e");
    driver_find(&driver, "This maze allows no diagonal steps");
    driver_drag(&driver, cell(&driver, 2, 1), cell(&driver, 4, 0));
    g_assert_true(position_is_goal(edg_tab_position(driver.tab)));
    driver_close(&driver);
}

static void test_camera(void)
{
    WindowDriver driver = open_tab("S............................G/"
                                   "..............................");
    const Scene *scene = driver_scene(&driver);
    driver_click_item(&driver, 45);
    driver_press_each("equal equal equal equal");
    Camera zoomed = scene->camera;
    guint steps = undo_count(&driver);
    g_assert_cmpfloat(zoomed.zoom, >, 1);

    for (guint button = GDK_BUTTON_MIDDLE; button <= GDK_BUTTON_SECONDARY; button++) {
        Point from = cell(&driver, 15, 0);
        driver_drag_with(&driver, button, from, point_moved(from, (Point){-40, 0}));
        g_assert_cmpfloat_with_epsilon(cell(&driver, 15, 0).x, from.x - 40, 1);
    }
    g_assert_false(driver_shows(&driver, "Put the Goal Here"));
    g_assert_cmpuint(undo_count(&driver), ==, steps);
    driver_press("<Control>z");
    g_assert_cmpfloat(scene->camera.zoom, ==, zoomed.zoom);

    driver_press_each("<Control>2 Right");
    WAIT_UNTIL(scene->progress == 1);
    g_assert_true(rect_contains(maze_layout(scene).frame, maze_figure_centre(scene)));

    g_autoptr(Position) other = position_of(&maze_puzzle, FIELD, NULL, NULL);
    edg_setup_replace(edg_tab_setup(driver.tab), other);
    g_assert_cmpfloat(scene->camera.zoom, ==, 0);
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/maze-tab/paint-solve-and-drag-the-goal", test_paint_solve_and_drag_the_goal);
    g_test_add_func("/maze-tab/escape-cancels-a-stroke", test_escape_cancels_a_stroke);
    g_test_add_func("/maze-tab/keys-and-menu", test_keys_and_menu);
    g_test_add_func("/maze-tab/camera", test_camera);
    return g_test_run();
}
