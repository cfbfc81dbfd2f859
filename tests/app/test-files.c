/* Saving, opening, the session and the preferences, in the window. */
#include "app/files/file-open.h"
#include "app/files/file-save.h"
#include "app/window/preferences.h"
#include "model/jobs/puzzle-task.h"
#include "puzzle/document/file-input.h"
#include "puzzle/registry.h"
#include "puzzle/text/text-input.h"
#include "puzzles/sliding/solver/patterns/pdb-cache.h"
#include "search/system/parallel-for.h"
#include "support/window-driver.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#define TOWERS                                                                                     \
    "[Edagari]\nformat=1\npuzzle=hanoi\n[Options]\npegs=4\n[Search]\nstrategy=bfs\n"               \
    "[Position]\ntext=ABCA\n"

static char *folder; /* Of the files, and of the session. */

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

static void open_text(const Desk *desk, const char *name, const char *text, OpenPlace place)
{
    g_autoptr(GFile) file = file_holding(name, text);
    window_open_files(desk->window, &file, 1, place);
}

static gboolean shows_position(Desk *desk, const char *text)
{
    desk->workbench = edg_page_workbench(edg_window_page(desk->window));
    const Position *position = edg_workbench_position(desk->workbench);
    g_autofree char *shown = position_puzzle(position)->format(position);
    return g_str_equal(shown, text);
}

static const char *title(const Desk *desk)
{
    return gtk_window_get_title(GTK_WINDOW(desk->window));
}

static const char *strategy(const Desk *desk)
{
    return edg_workbench_query(desk->workbench)->strategy->id;
}

static void finish(Desk *desk)
{
    desk_close(desk);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(files)) != NULL;) {
        g_autoptr(GFile) file = file_named(name);
        g_assert_true(g_file_delete(file, NULL, NULL));
    }
}

static void test_open_edit_save_and_undo(void)
{
    Desk desk = desk_open();
    open_text(&desk, "<b>&.edagari", TOWERS, OPEN_IN_THIS_TAB);
    WAIT_UNTIL(shows_position(&desk, "ABCA"));
    g_assert_cmpstr(title(&desk), ==, "<b>&.edagari");
    g_assert_cmpstr(strategy(&desk), ==, "bfs");

    desk_paste(&desk, "BBCD");
    WAIT_UNTIL(shows_position(&desk, "BBCD"));
    g_assert_cmpstr(title(&desk), ==, "• <b>&.edagari");
    desk_press("<Control>s");
    desk_find(&desk, "Saved “<b>&.edagari”");
    g_assert_true(file_has("<b>&.edagari", "text=BBCD"));
    g_assert_cmpstr(title(&desk), ==, "<b>&.edagari");

    /* Save must not put what came before the file into it. */
    desk_press_each("<Control>z <Control>z");
    g_assert_cmpstr(strategy(&desk), ==, "auto");
    g_assert_null(edg_workbench_file(desk.workbench));
    desk_press("<Shift><Control>z");
    g_assert_cmpstr(strategy(&desk), ==, "bfs");
    g_assert_cmpstr(title(&desk), ==, "• <b>&.edagari");
    finish(&desk);
}

static void test_a_note_goes_with_its_document(void)
{
    const char *note = "<b>Why</b> 2² moves？\nnote=\\n";
    Desk desk = desk_open();
    gtk_widget_activate_action(GTK_WIDGET(desk.window), "page.note", NULL);
    Desk dialog = desk_dialog(&desk);
    GtkTextBuffer *typed = gtk_text_view_get_buffer(GTK_TEXT_VIEW(desk_find(&dialog, "text")));
    g_autofree char *endless = g_strnfill(LONGEST_NOTE + 1, 'a');
    gtk_text_buffer_set_text(typed, endless, -1);
    desk_find(&dialog, "A note can have at most 500 characters");
    gtk_text_buffer_set_text(typed, note, -1);
    desk_activate(&dialog, "Apply");
    desk_find(&desk, note);

    edg_workbench_load_example(desk.workbench, edg_workbench_puzzle(desk.workbench)->examples);
    g_assert_false(desk_shows(&desk, note));
    edg_workbench_undo(desk.workbench);
    desk_close(&desk);
    desk = desk_open();
    desk_find(&desk, note);
    open_text(&desk, "tiles.txt", "1 2 3/4 5 6/7 0 8", OPEN_IN_THIS_TAB);
    desk_find(&desk, "This replaced a position that was not saved. Undo brings it back.");
    finish(&desk);
}

static void test_a_failed_save_keeps_the_file(void)
{
    Desk desk = desk_open();
    g_autoptr(GFile) file = file_holding("full.edagari", TOWERS);
    struct rlimit usual, tight;
    getrlimit(RLIMIT_FSIZE, &usual);
    tight = (struct rlimit){20, usual.rlim_max};
    signal(SIGXFSZ, SIG_IGN);

    setrlimit(RLIMIT_FSIZE, &tight);
    page_save_to(edg_window_page(desk.window), file);
    desk_find(&desk, "Could not save “full.edagari”: File too large");
    setrlimit(RLIMIT_FSIZE, &usual);
    g_assert_true(file_has("full.edagari", TOWERS));
    g_assert_null(edg_workbench_file(desk.workbench));
    finish(&desk);
}

static void test_saving_through_a_link(void)
{
    Desk desk = desk_open();
    g_autoptr(GFile) real = file_holding("real.edagari", TOWERS);
    g_autoptr(GFile) link = file_named("link.edagari");
    GStatBuf saved;
    g_assert_true(g_file_make_symbolic_link(link, "real.edagari", NULL, NULL));
    g_chmod(g_file_peek_path(real), 0600);

    page_save_to(edg_window_page(desk.window), link);
    desk_find(&desk, "Saved “link.edagari”");
    g_assert_true(file_has("real.edagari", CLASSROOM));
    g_stat(g_file_peek_path(real), &saved);
    g_assert_cmpint(saved.st_mode & 0777, ==, 0600);

    g_assert_true(
        g_file_set_attribute_uint64(real, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1, 0, NULL, NULL));
    desk_press("<Control>s");
    desk_find(
        &desk,
        "Could not save “link.edagari”: Another program has changed it. Use Save As to replace it.");
    finish(&desk);
}

static void test_files_open_in_order(void)
{
    Desk desk = desk_open();
    g_autoptr(GFile) slow = file_holding("slow.dot", "digraph { S -> B -> G }");
    g_autoptr(GFile) quick = file_holding(
        "quick.edagari",
        "[Edagari]\nformat=1\npuzzle=graph\n[Position]\ntext=S-G\n[Search]\nstrategy=auto\n");

    window_open_files(desk.window, (GFile *[]){slow, quick}, 2, OPEN_IN_ANY_TAB);
    WAIT_UNTIL(shows_position(&desk, "S-G") && !errands_are_outstanding());
    /* The layout that it has just been given is no edit. */
    g_assert_cmpstr(title(&desk), ==, "quick.edagari");
    edg_workbench_undo(desk.workbench);
    g_assert_true(shows_position(&desk, "S>B B>G"));
    finish(&desk);
}

static void test_faulty_files_change_nothing(void)
{
    g_autofree char *huge = g_strnfill(POSITION_FILE_LIMIT + 1, ' ');
    const char *const files[][3] = {
        {"a&b.txt", "3\n1 2 3\n4 5 6\n7 7 0\n", "7 appears twice; 8 is missing"},
        {"huge.edagari", huge, "The file is larger than the limit of 1 MiB"},
        {"latin.txt", "caf\xe9", "This is not UTF-8 text; save it as plain text in UTF-8"},
        {"empty.edagari", "",
         "The file is damaged or cut short: it has no “format” under [Edagari]"},
        {"new.edagari", "[Edagari]\nformat=2\n",
         "The file is from a newer version of Edagari: it has format 2, and this version reads up "
         "to 1"},
    };
    Desk desk = desk_open();
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *refusal =
            g_strdup_printf("Could not open “%s”: %s", files[i][0], files[i][2]);
        open_text(&desk, files[i][0], files[i][1], OPEN_IN_ANY_TAB);
        desk_find(&desk, refusal);
        g_assert_true(shows_position(&desk, CLASSROOM));
        g_assert_false(history_can_undo(edg_workbench_history(desk.workbench)));
    }
    finish(&desk);
}

static void test_plain_text_finds_its_tab(void)
{
    Desk desk = desk_open();
    open_text(&desk, "week.txt", "\ufeff# week 2\r\n3\r\n4 1 3\r\n7 2 6\r\n5 8 0\r\n",
              OPEN_IN_THIS_TAB);
    WAIT_UNTIL(shows_position(&desk, "4 1 3/7 2 6/5 8 0"));
    g_assert_null(edg_workbench_file(desk.workbench));

    open_text(&desk, "game.txt", "X.O......", OPEN_IN_THIS_TAB);
    Desk question = desk_dialog(&desk);
    desk_find(&question, "Open “game.txt” as Another Puzzle?");
    g_assert_true(shows_position(&desk, "4 1 3/7 2 6/5 8 0"));
    desk_activate(&question, "Tic-tac-toe");
    WAIT_UNTIL(shows_position(&desk, "X.O......"));

    open_text(&desk, "tree.txt", "S[A[2,4],x:7]", OPEN_IN_ANY_TAB);
    WAIT_UNTIL(shows_position(&desk, "S[A[2,4],x:7]"));
    open_text(&desk, "graph.gv", "digraph { S -> A -> G }", OPEN_IN_THIS_TAB);
    WAIT_UNTIL(shows_position(&desk, "S>A A>G"));
    finish(&desk);
}

static void test_reopens_as_it_was_left(void)
{
    Desk desk = desk_open();
    desk_paste(&desk, "1 2 3/4 5 6/0 7 8");
    WAIT_UNTIL(shows_position(&desk, "1 2 3/4 5 6/0 7 8"));
    open_text(&desk, "towers.edagari", TOWERS, OPEN_IN_THIS_TAB);
    WAIT_UNTIL(shows_position(&desk, "ABCA"));
    edg_workbench_choose_speed(desk.workbench, 5);
    desk_press("F9");
    gtk_window_set_default_size(GTK_WINDOW(desk.window), 1100, 720);

    /* All of it is on disk while the window is open, as it must be if the app is killed. */
    WAIT_UNTIL(file_has("sliding.edagari", "0 7 8") && file_has("hanoi.edagari", "ABCA") &&
               file_has("window.ini", "width=1100") && file_has("window.ini", "hanoi=5"));
    desk_paste(&desk, "DCBA");
    WAIT_UNTIL(shows_position(&desk, "DCBA"));
    desk_close(&desk);

    desk = desk_open();
    g_assert_true(shows_position(&desk, "DCBA"));
    g_assert_cmpstr(strategy(&desk), ==, "bfs");
    g_assert_cmpuint(edg_workbench_playback(desk.workbench)->speed, ==, 5);
    g_assert_false(history_can_undo(edg_workbench_history(desk.workbench)));
    g_assert_true(gtk_toggle_button_get_active((void *)desk_find(&desk, "inspector_button")));
    g_assert_cmpint(gtk_paned_get_position(GTK_PANED(desk_find(&desk, "panes"))), >, 450);
    g_assert_cmpint(gdk_surface_get_width(gtk_native_get_surface(GTK_NATIVE(desk.window))), ==,
                    1100);
    desk_choose_tab(&desk, puzzle_find("sliding"));
    g_assert_true(shows_position(&desk, "1 2 3/4 5 6/0 7 8"));
    finish(&desk);
}

static void test_a_damaged_session(void)
{
    g_autoptr(GFile) tab = file_holding("sliding.edagari", "[Edagari]\nformat=1\n");
    g_autoptr(GFile) keys = file_holding(
        "window.ini", "[Window]\nwidth=-5\nheight=x\ntab=chess\n[Solution Speeds]\nsliding=99\n");
    Desk desk = desk_open();
    desk_find(&desk, "Could not bring back this tab as it was left: The file is damaged or cut "
                     "short: it has no “puzzle” under [Edagari]");
    g_assert_true(shows_position(&desk, CLASSROOM));
    g_assert_false(edg_workbench_playback(desk.workbench)->speed_chosen);
    desk_close(&desk);
    g_assert_false(file_has("sliding.edagari", "puzzle"));
    desk = desk_open();
    finish(&desk);
}

static void test_preferences(void)
{
    Desk desk = desk_open();
    g_autoptr(Position) start = sliding("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3", "blank-first");
    edg_workbench_edit(desk.workbench, start);
    desk_click(&desk, "Solve");
    desk_find(&desk, "Solved in 57 moves, the fewest possible");
    g_assert_true(shelf_holds(TABLES_SMALL, 0));

    desk_click(&desk, "Search Options");
    desk_click(&desk, "Memory, Threads and Tables…");
    Desk dialog = desk_dialog(&desk);
    gtk_switch_set_active(GTK_SWITCH(desk_find(&dialog, "large_tables")), TRUE);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(desk_find(&dialog, "memory_spinner")), 64);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(desk_find(&dialog, "threads_spinner")), 7);
    adw_combo_row_set_selected(ADW_COMBO_ROW(desk_find(&dialog, "scheme")), 2);
    desk_activate(&dialog, "Clear the Cache");
    desk_find(&dialog, "The cache is empty");
    g_assert_false(shelf_holds(TABLES_SMALL, 0));

    Search *search = search_new(&(SearchOptions){0}, NULL);
    g_assert_cmpuint(crew_size(search), ==, 7);
    search_free(search);
    g_assert_cmpuint(memory_budget_limit(), ==, 64 * MEBIBYTE);
    g_assert_true(adw_style_manager_get_dark(adw_style_manager_get_default()));
    edg_workbench_load_example(desk.workbench, edg_workbench_puzzle(desk.workbench)->examples);
    g_assert_cmpint(edg_workbench_query(desk.workbench)->options.tables, ==, TABLES_LARGE);
    g_settings_reset(preferences(), "tables");
    edg_workbench_undo(desk.workbench);
    g_assert_cmpint(edg_workbench_query(desk.workbench)->options.tables, ==, TABLES_SMALL);
    gtk_window_destroy(GTK_WINDOW(dialog.window));
    finish(&desk);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    folder = g_dir_make_tmp(NULL, NULL);
    desk_start_application_in(folder);
    g_test_add_func("/files/open-edit-save-and-undo", test_open_edit_save_and_undo);
    g_test_add_func("/files/a-note-goes-with-its-document", test_a_note_goes_with_its_document);
    g_test_add_func("/files/a-failed-save-keeps-the-file", test_a_failed_save_keeps_the_file);
    g_test_add_func("/files/saving-through-a-link", test_saving_through_a_link);
    g_test_add_func("/files/files-open-in-order", test_files_open_in_order);
    g_test_add_func("/files/faulty-files-change-nothing", test_faulty_files_change_nothing);
    g_test_add_func("/files/plain-text-finds-its-tab", test_plain_text_finds_its_tab);
    g_test_add_func("/files/reopens-as-it-was-left", test_reopens_as_it_was_left);
    g_test_add_func("/files/a-damaged-session", test_a_damaged_session);
    g_test_add_func("/files/preferences", test_preferences);
    int status = g_test_run();
    g_rmdir(folder);
    return status;
}
