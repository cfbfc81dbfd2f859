/* The sliding puzzle's tab, driven by pointer and keyboard. */
#include "app/board/own-picture.h"
#include "app/preferences.h"
#include "puzzles/sliding/rules.h"
#include "support/audit.h"
#include "support/window-driver.h"

#include <glib/gstdio.h>

static void assert_goal(const WindowDriver *driver, const char *text)
{
    g_autofree char *goal = grid_format(&sliding_rules(edg_tab_position(driver->tab))->goal);
    g_assert_cmpstr(goal, ==, text);
}

static void assert_setting(const char *key, const char *expected)
{
    g_autofree char *value = g_settings_get_string(preferences(), key);
    g_assert_cmpstr(value, ==, expected);
}

static double top_of(GtkWidget *widget)
{
    double y = 0;
    gtk_widget_translate_coordinates(widget, GTK_WIDGET(gtk_widget_get_root(widget)), 0, 0, NULL,
                                     &y);
    return y;
}

/* The first swap makes the goal unreachable, and the explanation of that must not move it. */
static void test_goal_is_edited_in_the_pane(void)
{
    WindowDriver driver = driver_open();
    GtkWidget *goal =
        gtk_widget_get_next_sibling(gtk_widget_get_parent(driver_find(&driver, "Goal")));
    double side = gtk_widget_get_width(goal), top = top_of(goal);

    g_assert_true(driver_scene(&driver)->hides_goal);
    driver_drag_on(goal, (Point){side / 6, side / 6}, (Point){side * 5 / 6, side * 5 / 6});
    assert_goal(&driver, "8 1 2/3 4 5/6 7 0");
    driver_find(&driver, "Unsolvable");
    driver_await_frame(&driver);
    g_assert_cmpfloat(top_of(goal), ==, top);
    driver_press_each("Return Right Return");
    g_autofree char *name = audit_text(goal, GTK_ACCESSIBLE_PROPERTY_LABEL);
    g_assert_cmpstr(name, ==, "Board: Tile 8 in the goal, row 1, column 2");
    assert_goal(&driver, "1 8 2/3 4 5/6 7 0");
    assert_board(&driver, CLASSROOM);
    driver_press_each("<Control>z <Control>z");
    assert_goal(&driver, "0 1 2/3 4 5/6 7 8");
    driver_close(&driver);
}

static void test_goal_stays_in_sight_in_play(void)
{
    WindowDriver driver = driver_open();
    driver_press("<Control>2");
    driver_find(&driver, "goal_card");
    g_assert_true(driver_scene(&driver)->hides_goal);

    gtk_window_set_default_size(GTK_WINDOW(driver.window), 480, 640);
    WAIT_UNTIL(!driver_scene(&driver)->hides_goal);
    g_assert_false(driver_shows(&driver, "goal_card"));
    driver_close(&driver);
}

static void test_drag_in_play(void)
{
    WindowDriver driver = driver_open();
    driver_press("<Control>2");
    driver_await_frame(&driver);
    Point top = driver_item_centre(&driver, 1), middle = driver_item_centre(&driver, 4);

    driver_drag(&driver, top, point_between(top, middle, 0.4));
    assert_board(&driver, CLASSROOM);
    driver_drag(&driver, top, point_between(top, middle, 0.6));
    assert_board(&driver, "5 0 6/8 3 1/2 7 4");
    driver_close(&driver);
}

static guint solve_and_count(const WindowDriver *driver)
{
    g_autoptr(Answer) answer = solve(edg_tab_position(driver->tab), "bfs", NULL);
    return answer->result.moves->len;
}

static void test_difficulty_is_remembered(void)
{
    WindowDriver driver = driver_open();
    driver_click(&driver, "shuffle_options");
    driver_find(&driver, "1 to 31 moves");
    assert_named(driver_find(&driver, "shuffle_box"));
    assert_named(driver_find(&driver, "options"));
    driver_click(&driver, "Easy");
    g_assert_cmpuint(solve_and_count(&driver), <=, 10);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(driver_find(&driver, "moves")), 17);
    g_assert_cmpuint(solve_and_count(&driver), ==, 17);
    driver_press("Escape");
    driver_close(&driver);

    driver = driver_open();
    driver_press("<Control>r");
    g_assert_cmpuint(solve_and_count(&driver), ==, 17);
    driver_close(&driver);
}

/* Loads the kept picture as a new process would. */
static int width_after_restart(void)
{
    g_autoptr(EdgOwnPicture) fresh = g_object_new(EDG_TYPE_OWN_PICTURE, NULL);
    WAIT_UNTIL(edg_own_picture_pixels(fresh) != NULL);
    return gdk_pixbuf_get_width(edg_own_picture_pixels(fresh));
}

static void test_own_picture(void)
{
    WindowDriver driver = driver_open();
    EdgOwnPicture *own = edg_own_picture_get_default();
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "holiday.png", NULL);
    g_autofree char *copy = g_build_filename(g_get_user_data_dir(), "edagari", "picture.png", NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GdkPixbuf) original = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 1000, 2000);

    driver_click(&driver, "Numbers");
    g_assert_false(driver_shows(&driver, "Your Picture"));
    driver_click(&driver, "Balloons");
    assert_setting("tiles", "balloons");

    gdk_pixbuf_fill(original, 0x3366cc80);
    g_assert_true(gdk_pixbuf_save(original, path, "png", NULL, NULL));
    edg_own_picture_choose(own, file);
    driver_find(&driver, "Your Picture");
    driver_await_frame(&driver);

    g_assert_true(g_file_set_contents(path, "not a picture", -1, NULL));
    edg_own_picture_choose(own, file);
    driver_find(&driver, "“holiday.png” is not a picture, or is damaged");
    assert_setting("tiles", TILES_OWN);
    g_assert_cmpint(gdk_pixbuf_get_width(edg_own_picture_pixels(own)), ==, 800);
    g_assert_cmpint(g_remove(path), ==, 0);
    g_assert_cmpint(width_after_restart(), ==, 800);

    g_autoptr(EdgOwnPicture) without_copy = g_object_new(EDG_TYPE_OWN_PICTURE, NULL);
    g_assert_cmpint(g_remove(copy), ==, 0);
    g_assert_null(edg_own_picture_pixels(without_copy));
    driver_find(&driver, "Numbers");
    driver_close(&driver);
}

/* The first search is cut short, so that a longer one is sure to do better. */
static void test_keep_looking(void)
{
    WindowDriver driver = driver_open();
    g_autoptr(Position) start = sliding_of_size(6, 6, NULL);
    Query query = query_of(start, "auto", "node-limit=1");
    EdgImprover *improver = edg_tab_improver(driver.tab);

    edg_setup_edit(edg_tab_setup(driver.tab), start);
    edg_setup_set_query(edg_tab_setup(driver.tab), &query);
    driver_press("<Control>Return");
    driver_find(&driver, "Keep Looking");
    g_assert_false(driver_shows(&driver, "Find the Shortest"));
    guint first = answer_length(edg_run_answer(driver_run(&driver)));

    edg_run_pause(driver_run(&driver));
    driver_click(&driver, "Keep Looking");
    driver_find(&driver, "Stop Looking");
    WAIT_UNTIL(answer_length(edg_run_answer(driver_run(&driver))) < first);
    g_assert_false(edg_run_playback(driver_run(&driver))->playing);
    g_assert_true(edg_improver_is_running(improver));
    driver_press("Escape");
    WAIT_UNTIL(!edg_improver_is_running(improver));
    g_assert_true(answer_is_solved(edg_run_answer(driver_run(&driver))));

    edg_improver_start(improver, IMPROVE_LENGTH);
    edg_tab_set_mode(driver.tab, MODE_SETUP);
    g_assert_true(edg_improver_is_running(improver));
    edg_tab_undo(driver.tab);
    g_assert_false(edg_improver_is_running(improver));
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_autofree char *data = g_dir_make_tmp("edagari-data-XXXXXX", NULL);
    g_autofree char *own = g_build_filename(data, "edagari", NULL);
    g_setenv("XDG_DATA_HOME", data, TRUE);
    g_setenv("GTK_A11Y", "test", TRUE);
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/sliding/tab/goal-is-edited-in-the-pane", test_goal_is_edited_in_the_pane);
    g_test_add_func("/sliding/tab/goal-stays-in-sight", test_goal_stays_in_sight_in_play);
    g_test_add_func("/sliding/tab/drag-in-play", test_drag_in_play);
    g_test_add_func("/sliding/tab/difficulty-is-remembered", test_difficulty_is_remembered);
    g_test_add_func("/sliding/tab/own-picture", test_own_picture);
    g_test_add_func("/sliding/tab/keep-looking", test_keep_looking);
    int status = g_test_run();
    g_rmdir(own);
    g_rmdir(data);
    return status;
}
