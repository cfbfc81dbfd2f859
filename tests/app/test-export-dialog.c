/* The export dialog, in the window. */
#include "app/export/export-dialog.h"
#include "puzzle/registry.h"
#include "support/window-driver.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

/* Returns a driver for the dialog. */
static WindowDriver open_dialog(const WindowDriver *driver)
{
    driver_press("<Shift><Control>e");
    return driver_dialog(driver);
}

static void choose_view(const WindowDriver *dialog, const char *name)
{
    GtkWidget *row = gtk_widget_get_parent(driver_find(dialog, name));
    gtk_list_box_select_row(GTK_LIST_BOX(gtk_widget_get_parent(row)), GTK_LIST_BOX_ROW(row));
}

static void save_to(const WindowDriver *dialog, const char *folder, const char *name)
{
    g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
    WAIT_UNTIL(gtk_widget_is_sensitive(driver_find(dialog, "save")));
    edg_export_dialog_save_to(EDG_EXPORT_DIALOG(dialog->window), file);
}

static void assert_file_has(const char *path, const char *part)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    assert_contains(text, part);
}

static void test_save(void)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "<b>&.dot", NULL);
    struct rlimit usual;
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle_find("hanoi"));
    WindowDriver dialog = open_dialog(&driver);
    choose_view(&dialog, "States");
    driver_activate(&dialog, "DOT");

    g_assert_true(g_file_set_contents(path, "before", -1, NULL));
    save_to(&dialog, folder, "<b>&");
    driver_find(&dialog,
                "Could not save “<b>&.dot”: It exists. To replace it, give its whole name.");

    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max});
    save_to(&dialog, folder, "<b>&.dot");
    g_assert_false(gtk_widget_is_sensitive(driver_find(&dialog, "views")));
    driver_find(&dialog, "Could not save “<b>&.dot”: File too large");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_file_has(path, "before");
    g_assert_true(gtk_widget_is_sensitive(driver_find(&dialog, "views")));

    save_to(&dialog, folder, "<b>&.dot");
    driver_find(&driver, "Exported “<b>&.dot”");
    assert_file_has(path, "27 states");
    g_remove(path);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
    driver_close(&driver);
}

static void test_deck(void)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "deck.svg.pdf", NULL);
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle_find("graph"));
    driver_paste(&driver, "S>A S>B B>G");
    WAIT_UNTIL(edg_tab_can_undo(driver.tab));
    WindowDriver dialog = open_dialog(&driver);

    gtk_check_button_set_active(GTK_CHECK_BUTTON(driver_find(&dialog, "makes_deck")), TRUE);
    driver_find(&dialog, "8 pages");
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(driver_find(&dialog, "first_step")), 5);
    driver_find(&dialog, "3 pages");
    /* Another format would lose all the slides but one. */
    save_to(&dialog, folder, "deck.svg");
    driver_find(&driver, "Exported “deck.svg.pdf”");
    assert_file_has(path, "%PDF");
    g_remove(path);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
    driver_close(&driver);
}

static GtkCheckButton *find_check(const WindowDriver *dialog, const char *name)
{
    return GTK_CHECK_BUTTON(
        gtk_widget_get_ancestor(driver_find(dialog, name), GTK_TYPE_CHECK_BUTTON));
}

static void test_a_key_starts_as_its_worksheet(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle_find("graph"));
    WindowDriver dialog = open_dialog(&driver);
    choose_view(&dialog, "Worksheet");
    g_assert_false(gtk_check_button_get_active(find_check(&dialog, "Iterative deepening")));
    gtk_check_button_set_active(find_check(&dialog, "Iterative deepening"), TRUE);
    gtk_check_button_set_active(find_check(&dialog, "makes_class_set"), TRUE);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(driver_find(&dialog, "students")), 2);
    gtk_window_destroy(GTK_WINDOW(dialog.window));

    export_dialog_show(GTK_WIDGET(edg_window_show_tab(driver.window, puzzle_find("graph"))),
                       driver.tab);
    dialog = driver_dialog(&driver);
    choose_view(&dialog, "Answer Key");
    g_assert_true(gtk_check_button_get_active(find_check(&dialog, "Iterative deepening")));
    g_assert_true(gtk_check_button_get_active(find_check(&dialog, "makes_class_set")));
    g_assert_cmpfloat(gtk_spin_button_get_value(GTK_SPIN_BUTTON(driver_find(&dialog, "students"))),
                      ==, 2);
    WAIT_UNTIL(gtk_widget_is_sensitive(driver_find(&dialog, "save")));
    gtk_window_destroy(GTK_WINDOW(dialog.window));
    driver_close(&driver);
}

static void test_pauses_playback(void)
{
    WindowDriver driver = driver_open();
    driver_press("<Control>Return");
    WAIT_UNTIL(edg_run_playback_of(driver_run(&driver), TIMELINE_SOLUTION)->playing);
    WindowDriver dialog = open_dialog(&driver);
    g_assert_false(edg_run_playback_of(driver_run(&driver), TIMELINE_SOLUTION)->playing);
    gtk_window_close(GTK_WINDOW(dialog.window));
    driver_close(&driver);
}

static void test_copy(void)
{
    WindowDriver driver = driver_open();
    WindowDriver dialog = open_dialog(&driver);
    driver_activate(&dialog, "Copy");
    driver_find(&driver, "Picture copied");
    GdkContentFormats *offered =
        gdk_clipboard_get_formats(gtk_widget_get_clipboard(GTK_WIDGET(driver.window)));
    g_assert_true(gdk_content_formats_contain_mime_type(offered, "image/svg+xml"));
    g_assert_true(gdk_content_formats_contain_mime_type(offered, "image/png"));
    driver_close(&driver);
}

static void test_compare_has_the_chosen_strategies(void)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "rows.csv", NULL);
    g_autofree char *csv = NULL;
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle_find("graph"));
    WindowDriver dialog = open_dialog(&driver);

    choose_view(&dialog, "Compare");
    driver_activate(&dialog, "CSV");
    GtkWidget *check =
        gtk_widget_get_ancestor(driver_find(&dialog, "Depth-first search"), GTK_TYPE_CHECK_BUTTON);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(check), FALSE);
    save_to(&dialog, folder, "rows.csv");
    driver_find(&driver, "Exported “rows.csv”");
    g_assert_true(g_file_get_contents(path, &csv, NULL, NULL));
    assert_contains(csv, "Breadth-first search");
    g_assert_null(strstr(csv, "Depth-first search"));
    g_remove(path);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
    driver_close(&driver);
}

static char *copy_tree(const WindowDriver *driver, gboolean with_dropped)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(driver->window));
    g_auto(GValue) text = G_VALUE_INIT;
    WindowDriver dialog = open_dialog(driver);

    choose_view(&dialog, "Tree");
    driver_activate(&dialog, "DOT");
    GtkCheckButton *check = GTK_CHECK_BUTTON(driver_find(&dialog, "shows_dropped"));
    g_assert_true(gtk_check_button_get_active(check));
    gtk_check_button_set_active(check, with_dropped);
    WAIT_UNTIL(gtk_widget_is_sensitive(driver_find(&dialog, "save")));
    gtk_widget_activate_action(GTK_WIDGET(dialog.window), "export.copy", NULL);
    g_value_init(&text, G_TYPE_STRING);
    g_assert_true(
        gdk_content_provider_get_value(gdk_clipboard_get_content(clipboard), &text, NULL));
    return g_value_dup_string(&text);
}

static void test_dropped_nodes_are_a_choice(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle_find("graph"));
    g_autofree char *with = copy_tree(&driver, TRUE);
    driver_close(&driver);

    driver = driver_open();
    driver_choose_tab(&driver, puzzle_find("graph"));
    g_autofree char *without = copy_tree(&driver, FALSE);
    driver_close(&driver);
    assert_contains(with, "seen before");
    g_assert_null(strstr(without, "seen before"));
}

static void test_too_many_states_get_a_radius(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle_find("sliding"));
    WindowDriver dialog = open_dialog(&driver);
    GtkWidget *save = driver_find(&dialog, "save");
    choose_view(&dialog, "States");
    GtkCheckButton *has_radius = GTK_CHECK_BUTTON(driver_find(&dialog, "has_radius"));
    GtkSpinButton *radius = GTK_SPIN_BUTTON(driver_find(&dialog, "radius"));

    WAIT_UNTIL(gtk_widget_is_sensitive(save));
    g_assert_true(gtk_check_button_get_active(has_radius));
    int first = gtk_spin_button_get_value_as_int(radius);
    gtk_spin_button_set_value(radius, 100);
    WAIT_UNTIL(gtk_widget_is_sensitive(save));
    g_assert_cmpint(gtk_spin_button_get_value_as_int(radius), >, first);
    g_assert_cmpint(gtk_spin_button_get_value_as_int(radius), <, 100);
    gtk_window_destroy(GTK_WINDOW(dialog.window));
    driver_close(&driver);
}

static WindowDriver start_endless_export(const WindowDriver *driver)
{
    g_autoptr(Position) start = sliding(ENDLESS, "blank-first");
    Query query = query_for(start, "bfs", NULL);
    edg_setup_edit(edg_tab_setup(driver->tab), start);
    edg_setup_set_query(edg_tab_setup(driver->tab), &query);
    WindowDriver dialog = open_dialog(driver);
    choose_view(&dialog, "Solution");
    driver_find(&dialog, "Preparing the export…");
    WAIT_UNTIL(memory_budget_used() > 0);
    return dialog;
}

static void destroy_window(void)
{
    gtk_window_destroy(
        gtk_application_get_windows(GTK_APPLICATION(g_application_get_default()))->data);
    WAIT_UNTIL(memory_budget_used() == 0);
}

static void test_a_long_export_is_stopped(void)
{
    WindowDriver driver = driver_open();
    WindowDriver dialog = start_endless_export(&driver);
    driver_activate(&dialog, "Cancel");
    WAIT_UNTIL(memory_budget_used() == 0);
    driver_close(&driver);

    driver = driver_open();
    start_endless_export(&driver);
    driver_close_by(&driver, destroy_window);
}

static void test_the_tree_is_of_the_search_that_ran(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle_find("connect4"));
    driver_press_each("<Control>Return F9");
    WAIT_UNTIL(edg_run_answer(driver_run(&driver)) != NULL);
    WindowDriver dialog = open_dialog(&driver);
    choose_view(&dialog, "Tree");
    driver_find(
        &dialog,
        "“Bitboard solver” has no steps to show. How It Searches offers a strategy that has.");
    gtk_window_destroy(GTK_WINDOW(dialog.window));
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    driver_start_application();
    g_test_add_func("/export-dialog/save", test_save);
    g_test_add_func("/export-dialog/deck", test_deck);
    g_test_add_func("/export-dialog/a-key-starts-as-its-worksheet",
                    test_a_key_starts_as_its_worksheet);
    g_test_add_func("/export-dialog/pauses-playback", test_pauses_playback);
    g_test_add_func("/export-dialog/compared-strategies", test_compare_has_the_chosen_strategies);
    g_test_add_func("/export-dialog/copy", test_copy);
    g_test_add_func("/export-dialog/dropped-nodes-are-a-choice", test_dropped_nodes_are_a_choice);
    g_test_add_func("/export-dialog/too-many-states", test_too_many_states_get_a_radius);
    g_test_add_func("/export-dialog/a-long-export-is-stopped", test_a_long_export_is_stopped);
    g_test_add_func("/export-dialog/no-steps", test_the_tree_is_of_the_search_that_ran);
    return g_test_run();
}
