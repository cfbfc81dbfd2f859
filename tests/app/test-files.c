/* Saving, opening, the session and the preferences, in the window. */
#include "app/files/file-open.h"
#include "app/files/file-save.h"
#include "app/preferences.h"
#include "model/jobs/puzzle-task.h"
#include "puzzle/document/file-input.h"
#include "puzzle/registry.h"
#include "puzzle/text/text-input.h"
#include "puzzles/sliding/solver/solvers.h"
#include "search/system/parallel-for.h"
#include "support/window-driver.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#define TOWERS                                                                                     \
    "[Edagari]\nformat=1\npuzzle=hanoi\n[Options]\npegs=4\n[Search]\nstrategy=bfs\n"               \
    "[Position]\ntext=ABCA\n"

static char *folder; /* Holds the test's files and the session. */

static GFile *file_named(const char *name)
{
    return g_file_new_build_filename(folder, name, NULL);
}

static GFile *file_holding(const char *name, const char *text)
{
    GFile *file = file_named(name);
    g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
    return file;
}

static gboolean file_has(const char *name, const char *part)
{
    g_autoptr(GFile) file = file_named(name);
    g_autofree char *text = file_input_read_file(file, NULL, NULL);
    return text != NULL && strstr(text, part) != NULL;
}

static void open_text(const WindowDriver *driver, const char *name, const char *text,
                      OpenPlace place)
{
    g_autoptr(GFile) file = file_holding(name, text);
    edg_window_open_files(driver->window, &file, 1, place);
}

static gboolean shows_position(WindowDriver *driver, const char *text)
{
    driver->tab = edg_page_tab(edg_window_page(driver->window));
    const Position *position = edg_tab_position(driver->tab);
    g_autofree char *shown = position_puzzle(position)->notation.format(position);
    return g_str_equal(shown, text);
}

static const char *title(const WindowDriver *driver)
{
    return gtk_window_get_title(GTK_WINDOW(driver->window));
}

static const char *strategy(const WindowDriver *driver)
{
    return edg_setup_query(edg_tab_setup(driver->tab))->strategy->id;
}

static void finish(WindowDriver *driver)
{
    driver_close(driver);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(files)) != NULL;) {
        g_autoptr(GFile) file = file_named(name);
        g_assert_true(g_file_delete(file, NULL, NULL));
    }
}

static void test_open_edit_save_and_undo(void)
{
    WindowDriver driver = driver_open();
    open_text(&driver, "<b>&.edagari", TOWERS, OPEN_IN_THIS_TAB);
    WAIT_UNTIL(shows_position(&driver, "ABCA"));
    g_assert_cmpstr(title(&driver), ==, "<b>&.edagari");
    g_assert_cmpstr(strategy(&driver), ==, "bfs");

    driver_paste(&driver, "BBCD");
    WAIT_UNTIL(shows_position(&driver, "BBCD"));
    g_assert_cmpstr(title(&driver), ==, "• <b>&.edagari");
    driver_press("<Control>s");
    driver_find(&driver, "Saved “<b>&.edagari”");
    g_assert_true(file_has("<b>&.edagari", "text=BBCD"));
    g_assert_cmpstr(title(&driver), ==, "<b>&.edagari");

    /* Save must not put what came before the file into it. */
    driver_press_each("<Control>z <Control>z");
    g_assert_cmpstr(strategy(&driver), ==, "auto");
    g_assert_null(edg_setup_file(edg_tab_setup(driver.tab)));
    driver_press("<Shift><Control>z");
    g_assert_cmpstr(strategy(&driver), ==, "bfs");
    g_assert_cmpstr(title(&driver), ==, "• <b>&.edagari");
    finish(&driver);
}

static void test_a_note_goes_with_its_document(void)
{
    const char *note = "<b>Why</b> 2² moves？\nnote=\\n";
    WindowDriver driver = driver_open();
    gtk_widget_activate_action(GTK_WIDGET(driver.window), "page.note", NULL);
    WindowDriver dialog = driver_dialog(&driver);
    GtkTextBuffer *typed = gtk_text_view_get_buffer(GTK_TEXT_VIEW(driver_find(&dialog, "text")));
    g_autofree char *endless = g_strnfill(LONGEST_NOTE + 1, 'a');
    gtk_text_buffer_set_text(typed, endless, -1);
    driver_find(&dialog, "A note can have at most 500 characters");
    gtk_text_buffer_set_text(typed, note, -1);
    driver_activate(&dialog, "Apply");
    driver_find(&driver, note);

    edg_setup_load_example(edg_tab_setup(driver.tab), edg_tab_puzzle(driver.tab)->examples);
    g_assert_false(driver_shows(&driver, note));
    edg_tab_undo(driver.tab);
    driver_close(&driver);
    driver = driver_open();
    driver_find(&driver, note);
    open_text(&driver, "tiles.txt", "1 2 3/4 5 6/7 0 8", OPEN_IN_THIS_TAB);
    driver_find(&driver, "Your unsaved work is kept under Recent");
    finish(&driver);
}

static void limit_file_size(rlim_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = MIN(bytes, limit.rlim_max);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void test_a_failed_save_keeps_the_file(void)
{
    WindowDriver driver = driver_open();
    g_autoptr(GFile) file = file_holding("full.edagari", TOWERS);

    limit_file_size(20);
    file_save_to(driver.tab, file);
    driver_find(&driver, "Could not save “full.edagari”: File too large");
    limit_file_size(RLIM_INFINITY);
    g_assert_true(file_has("full.edagari", TOWERS));
    g_assert_null(edg_setup_file(edg_tab_setup(driver.tab)));
    finish(&driver);
}

static void test_saving_through_a_link(void)
{
    WindowDriver driver = driver_open();
    g_autoptr(GFile) real = file_holding("real.edagari", TOWERS);
    g_autoptr(GFile) link = file_named("link.edagari");
    GStatBuf saved;
    g_assert_true(g_file_make_symbolic_link(link, "real.edagari", NULL, NULL));
    g_chmod(g_file_peek_path(real), 0600);

    file_save_to(driver.tab, link);
    driver_find(&driver, "Saved “link.edagari”");
    g_assert_true(file_has("real.edagari", CLASSROOM));
    g_stat(g_file_peek_path(real), &saved);
    g_assert_cmpint(saved.st_mode & 0777, ==, 0600);

    g_assert_true(
        g_file_set_attribute_uint64(real, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1, 0, NULL, NULL));
    driver_press("<Control>s");
    driver_find(
        &driver,
        "Could not save “link.edagari”: Another program has changed it. Use Save As to replace it.");
    finish(&driver);
}

static void test_files_open_in_order(void)
{
    WindowDriver driver = driver_open();
    g_autoptr(GFile) slow = file_holding("slow.dot", "digraph { S -> B -> G }");
    g_autoptr(GFile) quick = file_holding(
        "quick.edagari",
        "[Edagari]\nformat=1\npuzzle=graph\n[Position]\ntext=S-G\n[Search]\nstrategy=auto\n");

    edg_window_open_files(driver.window, (GFile *[]){slow, quick}, 2, OPEN_IN_ANY_TAB);
    WAIT_UNTIL(shows_position(&driver, "S-G") && !puzzle_tasks_are_outstanding());
    /* The layout that it has just been given is no edit. */
    g_assert_cmpstr(title(&driver), ==, "quick.edagari");
    edg_tab_undo(driver.tab);
    g_assert_true(shows_position(&driver, "S>B B>G"));
    finish(&driver);
}

static void test_faulty_files_change_nothing(void)
{
    g_autofree char *huge = g_strnfill(POSITION_FILE_LIMIT + 1, ' ');
    const char *const files[][3] = {
        {"a&b.txt", "3\n1 2 3\n4 5 6\n7 7 0\n", "7 appears twice; 8 is missing"},
        {"huge.edagari", huge, "The file is larger than the limit of 1 MiB"},
        {"latin.txt", "caf\xe9",
         "This is not UTF-8 text. Save it as UTF-8; in Excel, choose “CSV UTF-8”"},
        {"empty.edagari", "",
         "The file is damaged or cut short: it has no “format” under [Edagari]"},
        {"new.edagari", "[Edagari]\nformat=2\n",
         "The file is from a newer version of Edagari: it has format 2, and this version reads up "
         "to 1"},
    };
    WindowDriver driver = driver_open();
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *refusal =
            g_strdup_printf("Could not open “%s”: %s", files[i][0], files[i][2]);
        open_text(&driver, files[i][0], files[i][1], OPEN_IN_ANY_TAB);
        driver_find(&driver, refusal);
        g_assert_true(shows_position(&driver, CLASSROOM));
        g_assert_false(edg_tab_can_undo(driver.tab));
    }
    finish(&driver);
}

static void test_plain_text_finds_its_tab(void)
{
    WindowDriver driver = driver_open();
    open_text(&driver, "week.txt", "\ufeff# week 2\r\n3\r\n4 1 3\r\n7 2 6\r\n5 8 0\r\n",
              OPEN_IN_THIS_TAB);
    WAIT_UNTIL(shows_position(&driver, "4 1 3/7 2 6/5 8 0"));
    g_assert_null(edg_setup_file(edg_tab_setup(driver.tab)));

    open_text(&driver, "game.txt", "X.O......", OPEN_IN_THIS_TAB);
    WindowDriver question = driver_dialog(&driver);
    driver_find(&question, "Open “game.txt” as Another Puzzle?");
    g_assert_true(shows_position(&driver, "4 1 3/7 2 6/5 8 0"));
    driver_activate(&question, "Tic-tac-toe");
    WAIT_UNTIL(shows_position(&driver, "X.O......"));

    open_text(&driver, "tree.txt", "S[A[2,4],x:7]", OPEN_IN_ANY_TAB);
    WAIT_UNTIL(shows_position(&driver, "S[A[2,4],x:7]"));
    open_text(&driver, "graph.gv", "digraph { S -> A -> G }", OPEN_IN_THIS_TAB);
    WAIT_UNTIL(shows_position(&driver, "S>A A>G"));
    finish(&driver);
}

static void test_reopens_as_it_was_left(void)
{
    WindowDriver driver = driver_open();
    driver_paste(&driver, "1 2 3/4 5 6/0 7 8");
    WAIT_UNTIL(shows_position(&driver, "1 2 3/4 5 6/0 7 8"));
    open_text(&driver, "towers.edagari", TOWERS, OPEN_IN_THIS_TAB);
    WAIT_UNTIL(shows_position(&driver, "ABCA"));
    edg_run_choose_speed(driver_run(&driver), TIMELINE_SOLUTION, 5);
    driver_press("F9");
    driver_resize(&driver, 1100, 720);

    /* All of it is on disk while the window is open, as it must be if the app is killed. */
    WAIT_UNTIL(file_has("sliding.ini", "0 7 8") && file_has("hanoi.ini", "ABCA") &&
               file_has("window.ini", "width=1100") && file_has("window.ini", "hanoi=5"));
    driver_paste(&driver, "DCBA");
    WAIT_UNTIL(shows_position(&driver, "DCBA"));
    driver_close(&driver);

    driver = driver_open();
    g_assert_true(shows_position(&driver, "DCBA"));
    g_assert_cmpstr(strategy(&driver), ==, "bfs");
    g_assert_cmpuint(edg_run_playback_of(driver_run(&driver), TIMELINE_SOLUTION)->speed, ==, 5);
    g_assert_false(edg_tab_can_undo(driver.tab));
    g_assert_true(edg_tab_is_inspecting(driver.tab));
    g_assert_cmpint(gtk_widget_get_width(driver_find(&driver, "board")), >, 450);
    g_assert_cmpint(gdk_surface_get_width(gtk_native_get_surface(GTK_NATIVE(driver.window))), ==,
                    1100);
    driver_choose_tab(&driver, puzzle_find("sliding"));
    g_assert_true(shows_position(&driver, "1 2 3/4 5 6/0 7 8"));
    finish(&driver);
}

static void test_a_damaged_session(void)
{
    g_autoptr(GFile) tab = file_holding("sliding.edagari", "[Edagari]\nformat=1\n");
    g_autoptr(GFile) keys = file_holding(
        "window.ini", "[Window]\nwidth=-5\nheight=x\ntab=chess\n[Solution Speeds]\nsliding=99\n");
    WindowDriver driver = driver_open();
    driver_find(&driver, "Could not bring back this tab as it was left: The file is damaged or cut "
                         "short: it has no “puzzle” under [Edagari]");
    g_assert_true(shows_position(&driver, CLASSROOM));
    g_assert_false(edg_run_playback_of(driver_run(&driver), TIMELINE_SOLUTION)->speed_chosen);
    driver_close(&driver);
    g_assert_false(file_has("sliding.edagari", "puzzle"));
    driver = driver_open();
    driver_press("<Control>r");
    WAIT_UNTIL(file_has("sliding.ini", "puzzle"));
    g_assert_true(file_has("sliding.edagari.damaged", "format=1"));
    finish(&driver);
}

static void restart(WindowDriver *driver)
{
    driver_close(driver);
    *driver = driver_open();
}

#define EXERCISE                                                                                   \
    "[Edagari]\nformat=1\npuzzle=sliding\n[Position]\ntext=1 2 3/4 0 5/7 8 6\n[Search]\n"          \
    "strategy=auto\n"

static void test_playing_keeps_the_start(void)
{
    WindowDriver driver = driver_open();
    open_text(&driver, "week.edagari", EXERCISE, OPEN_IN_THIS_TAB);
    WAIT_UNTIL(shows_position(&driver, "1 2 3/4 0 5/7 8 6"));
    driver_click(&driver, "Play");
    driver_click_item(&driver, 5);
    assert_board(&driver, "1 2 3/4 5 0/7 8 6");
    g_assert_cmpstr(title(&driver), ==, "week.edagari");
    driver_press("<Control>s");
    driver_find(&driver, "Saved the start as “week.edagari”, without your moves");
    g_assert_true(file_has("week.edagari", "text=1 2 3/4 0 5/7 8 6"));

    /* No field could turn the played position into the start. */
    g_assert_false(driver_shows(&driver, "field"));
    restart(&driver);
    g_assert_cmpstr(title(&driver), ==, "week.edagari");
    g_assert_cmpint(edg_tab_mode(driver.tab), ==, MODE_PLAY);
    assert_board(&driver, "1 2 3/4 5 0/7 8 6");
    driver_click(&driver, "Set Up");
    assert_board(&driver, "1 2 3/4 0 5/7 8 6");

    driver_click(&driver, "Play");
    driver_click(&driver, "Use as Start");
    assert_position(edg_setup_start(edg_tab_setup(driver.tab)), "1 2 3/4 5 0/7 8 6");
    g_assert_cmpstr(title(&driver), ==, "• week.edagari");
    driver_press_each("<Control>z <Control>e");
    g_assert_cmpstr(title(&driver), ==, "week.edagari");
    assert_board(&driver, "1 2 3/4 5 0/7 8 6");
    finish(&driver);
}

static void test_replaced_work_is_in_recent(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle_find("graph"));
    driver_click(&driver, "text");
    driver_press("<Control>a");
    driver_type("s-x x-g");
    g_assert_false(driver_shows(&driver, "Recent"));
    gtk_widget_activate_action(GTK_WIDGET(driver.window), "page.example", "u", 1);
    restart(&driver);

    GPtrArray *recent = edg_setup_recent(edg_tab_setup(driver.tab));
    g_assert_cmpuint(recent->len, ==, 1);
    g_assert_false(shows_position(&driver, "s-x x-g"));
    driver_click(&driver, "Recent");
    driver_find(&driver, "Clear the List…");
    driver_press("Return");
    WAIT_UNTIL(shows_position(&driver, "s-x x-g"));
    finish(&driver);
}

static void test_a_message_outlasts_the_layout(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle_find("graph"));
    EdgSetup *setup = edg_tab_setup(driver.tab);
    g_assert_true(edg_setup_paste(setup, "S-X X-Y Y-Z Z-W W-V V-G", NULL));
    g_assert_true(edg_setup_is_arranging(setup));
    edg_tab_notify(driver.tab, "A message");
    WAIT_UNTIL(!edg_setup_is_arranging(setup));
    GtkWidget *notice =
        gtk_widget_get_ancestor(driver_find(&driver, "A message"), GTK_TYPE_REVEALER);
    g_assert_true(gtk_revealer_get_reveal_child(GTK_REVEALER(notice)));

    g_assert_true(edg_setup_paste(setup, "S-G", NULL));
    g_assert_false(gtk_revealer_get_reveal_child(GTK_REVEALER(notice)));
    finish(&driver);
}

static void test_text_with_a_slip_is_not_lost(void)
{
    WindowDriver driver = driver_open();
    driver_choose_tab(&driver, puzzle_find("graph"));
    driver_click(&driver, "text");
    driver_press("<Control>a");
    driver_type("s-a a-b b-");
    driver_press("<Control>s");
    driver_find(&driver, "Correct the position first, or press Escape to go back to the board’s");
    driver_press("<Control>2");
    restart(&driver);
    driver_press("<Control>1");
    GtkEditable *field = GTK_EDITABLE(driver_find(&driver, "text"));
    g_assert_cmpstr(gtk_editable_get_text(field), ==, "s-a a-b b-");
    driver_find(&driver, "fault");

    gtk_widget_activate_action(GTK_WIDGET(driver.window), "page.example", "u", 1);
    g_assert_false(driver_shows(&driver, "fault"));
    gtk_widget_activate_action(GTK_WIDGET(driver.window), "page.recent", "u", 0);
    g_assert_cmpstr(gtk_editable_get_text(field), ==, "s-a a-b b-");
    finish(&driver);
}

static void test_opening_over_unsaved_changes_asks(void)
{
    WindowDriver driver = driver_open();
    g_autoptr(GFile) file = file_holding("towers.edagari", TOWERS);
    edg_window_open_files(driver.window, &file, 1, OPEN_IN_ANY_TAB);
    WAIT_UNTIL(shows_position(&driver, "ABCA"));
    driver_paste(&driver, "BBCD");
    WAIT_UNTIL(shows_position(&driver, "BBCD"));
    restart(&driver);
    g_assert_cmpstr(title(&driver), ==, "• towers.edagari");

    edg_window_open_files(driver.window, &file, 1, OPEN_IN_ANY_TAB);
    WindowDriver question = driver_dialog(&driver);
    driver_find(&question, "“towers.edagari” Has Unsaved Changes");
    driver_activate(&question, "Keep My Changes");
    g_assert_true(shows_position(&driver, "BBCD"));

    edg_window_open_files(driver.window, &file, 1, OPEN_IN_ANY_TAB);
    question = driver_dialog(&driver);
    driver_activate(&question, "Open the Saved Version");
    WAIT_UNTIL(shows_position(&driver, "ABCA"));
    /* The app's own save does not put the changes under Recent out of date. */
    gtk_widget_activate_action(GTK_WIDGET(driver.window), "page.save", NULL);
    driver_find(&driver, "Saved “towers.edagari”");
    restart(&driver);
    gtk_widget_activate_action(GTK_WIDGET(driver.window), "page.recent", "u", 0);
    g_assert_true(shows_position(&driver, "BBCD"));

    /* Quitting waits for the save, so the file is not taken for another program's next time. */
    driver_press_at_once("<Control>s");
    restart(&driver);
    g_assert_true(file_has("towers.edagari", "text=BBCD"));
    g_assert_cmpstr(title(&driver), ==, "towers.edagari");
    driver_press("<Control>s");
    driver_find(&driver, "Saved “towers.edagari”");
    finish(&driver);
}

static void test_a_full_disk(void)
{
    WindowDriver driver = driver_open();
    limit_file_size(20);
    driver_paste(&driver, "1 2 3/4 5 6/0 7 8");
    assert_contains(driver_text(driver_find(&driver, "banner")), "File too large");
    gtk_window_close(GTK_WINDOW(driver.window));
    WindowDriver question = driver_dialog(&driver);
    driver_find(&question, "Quit and Lose Changes?");
    driver_activate(&question, "Cancel");

    limit_file_size(RLIM_INFINITY);
    WAIT_UNTIL(!driver_shows(&driver, "banner"));
    g_assert_true(file_has("sliding.ini", "1 2 3/4 5 6/0 7 8"));
    finish(&driver);
}

/* These files are a session folder in format 1. */
static void test_the_first_session_format(void)
{
    g_autoptr(GFile) tab = file_holding("hanoi.edagari", "# Kept\n" TOWERS);
    g_autoptr(GFile) keys = file_holding("window.ini", "[Window]\nwidth=1000\nheight=700\n"
                                                       "maximized=false\ninspector=true\n"
                                                       "tab=hanoi\n[Solution Speeds]\nhanoi=4\n");
    WindowDriver driver = driver_open();
    g_assert_true(shows_position(&driver, "ABCA"));
    g_assert_cmpstr(strategy(&driver), ==, "bfs");
    g_assert_cmpuint(edg_run_playback_of(driver_run(&driver), TIMELINE_SOLUTION)->speed, ==, 4);
    g_assert_true(edg_tab_is_inspecting(driver.tab));

    driver_press("<Control>r");
    restart(&driver);
    g_assert_false(g_file_query_exists(tab, NULL));
    gtk_widget_activate_action(GTK_WIDGET(driver.window), "page.recent", "u", 0);
    g_assert_true(shows_position(&driver, "ABCA"));
    finish(&driver);
}

static void test_preferences(void)
{
    WindowDriver driver = driver_open();
    g_autoptr(Position) start = sliding("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3", "blank-first");
    edg_setup_edit(edg_tab_setup(driver.tab), start);
    driver_click(&driver, "Solve");
    driver_find(&driver, "Solved in 57 moves, the fewest possible");
    g_assert_true(sliding_patterns_are_ready(position_problem(start), TABLES_SMALL));

    driver_click(&driver, "Set Up");
    driver_click(&driver, "Search Options");
    driver_click(&driver, "Memory, Threads and Tables…");
    WindowDriver dialog = driver_dialog(&driver);
    gtk_switch_set_active(GTK_SWITCH(driver_find(&dialog, "large_tables")), TRUE);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(driver_find(&dialog, "memory_spinner")), 64);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(driver_find(&dialog, "threads_spinner")), 7);
    adw_combo_row_set_selected(ADW_COMBO_ROW(driver_find(&dialog, "scheme")), 2);
    driver_activate(&dialog, "Clear the Cache");
    driver_find(&dialog, "The cache is empty");
    g_assert_false(sliding_patterns_are_ready(position_problem(start), TABLES_SMALL));

    Search *search = search_new(&(SearchOptions){0}, NULL);
    g_assert_cmpuint(parallel_thread_count(search), ==, 7);
    search_free(search);
    g_assert_cmpuint(memory_budget_limit(), ==, 64 * MEBIBYTE);
    g_assert_true(adw_style_manager_get_dark(adw_style_manager_get_default()));
    edg_setup_load_example(edg_tab_setup(driver.tab), edg_tab_puzzle(driver.tab)->examples);
    g_assert_cmpint(edg_setup_query(edg_tab_setup(driver.tab))->options.tables, ==, TABLES_LARGE);
    g_settings_reset(preferences(), "tables");
    edg_tab_undo(driver.tab);
    g_assert_cmpint(edg_setup_query(edg_tab_setup(driver.tab))->options.tables, ==, TABLES_SMALL);
    gtk_window_destroy(GTK_WINDOW(dialog.window));
    finish(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    folder = g_dir_make_tmp(NULL, NULL);
    driver_start_application_in(folder);
    g_test_add_func("/files/open-edit-save-and-undo", test_open_edit_save_and_undo);
    g_test_add_func("/files/a-note-goes-with-its-document", test_a_note_goes_with_its_document);
    g_test_add_func("/files/a-failed-save-keeps-the-file", test_a_failed_save_keeps_the_file);
    g_test_add_func("/files/saving-through-a-link", test_saving_through_a_link);
    g_test_add_func("/files/files-open-in-order", test_files_open_in_order);
    g_test_add_func("/files/faulty-files-change-nothing", test_faulty_files_change_nothing);
    g_test_add_func("/files/plain-text-finds-its-tab", test_plain_text_finds_its_tab);
    g_test_add_func("/files/reopens-as-it-was-left", test_reopens_as_it_was_left);
    g_test_add_func("/files/a-damaged-session", test_a_damaged_session);
    g_test_add_func("/files/playing-keeps-the-start", test_playing_keeps_the_start);
    g_test_add_func("/files/replaced-work-is-in-recent", test_replaced_work_is_in_recent);
    g_test_add_func("/files/opening-over-unsaved-changes", test_opening_over_unsaved_changes_asks);
    g_test_add_func("/files/a-message-outlasts-the-layout", test_a_message_outlasts_the_layout);
    g_test_add_func("/files/text-with-a-slip", test_text_with_a_slip_is_not_lost);
    g_test_add_func("/files/a-full-disk", test_a_full_disk);
    g_test_add_func("/files/the-first-session-format", test_the_first_session_format);
    g_test_add_func("/files/preferences", test_preferences);
    int status = g_test_run();
    g_rmdir(folder);
    return status;
}
