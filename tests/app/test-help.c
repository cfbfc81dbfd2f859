/* The lesson, the shortcuts and About, in the real window. */
#include "config.h"
#include "puzzle/lesson.h"
#include "puzzle/registry.h"
#include "support/audit.h"
#include "support/window-driver.h"

#include <gdk/x11/gdkx.h>
#include <glib/gi18n.h>
#include <locale.h>

enum { SMALLEST_WIDTH = 900, SMALLEST_HEIGHT = 600 };

static GtkWindow *find_dialog(const Desk *desk)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (GList *link = windows; link != NULL; link = link->next)
        if (link->data != desk->window && gtk_widget_get_mapped(link->data))
            return link->data;
    return NULL;
}

/* There is no window manager to do this. */
static void give_keyboard(const Desk *desk)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(desk->window));
    desk_await_frame(desk);
    XSetInputFocus(gdk_x11_display_get_xdisplay(gdk_display_get_default()),
                   gdk_x11_surface_get_xid(surface), RevertToParent, CurrentTime);
    WAIT_UNTIL(gtk_window_is_active(GTK_WINDOW(desk->window)));
}

/* The desk's functions for finding and clicking serve any window. */
static Desk await_dialog(const Desk *desk)
{
    WAIT_UNTIL(find_dialog(desk) != NULL);
    Desk dialog = {.window = (EdgWindow *)find_dialog(desk)};
    give_keyboard(&dialog);
    return dialog;
}

static void escape_from_dialog(const Desk *desk)
{
    desk_press("Escape");
    WAIT_UNTIL(find_dialog(desk) == NULL);
    give_keyboard(desk);
}

static void assert_fits(const Desk *dialog)
{
    GtkRequisition least;
    int width = 0, height = 0;
    gtk_widget_get_preferred_size(GTK_WIDGET(dialog->window), &least, NULL);
    gtk_window_get_default_size(GTK_WINDOW(dialog->window), &width, &height);
    g_assert_cmpint(MAX(width, least.width), <=, SMALLEST_WIDTH);
    g_assert_cmpint(MAX(height, least.height), <=, SMALLEST_HEIGHT);
}

static void show_tab(Desk *desk, const Puzzle *puzzle)
{
    desk->workbench = edg_page_workbench(edg_window_show_tab(desk->window, puzzle));
}

static void assert_ran(const Desk *desk, const Observation *observation)
{
    const Puzzle *puzzle = edg_workbench_puzzle(desk->workbench);
    g_autoptr(Position) position = puzzle_load_example(puzzle, &observation->example);
    g_autofree char *text = puzzle->format(position);
    WAIT_UNTIL(edg_workbench_answer(desk->workbench) != NULL);
    assert_board(desk, text);
    g_assert_cmpstr(edg_workbench_asked(desk->workbench)->strategy->id, ==,
                    observation->example.strategy);
}

static void test_observation_by_click(void)
{
    Desk desk = desk_open();
    show_tab(&desk, puzzle_find("tictactoe"));
    desk_paste(&desk, "XO.......");
    WAIT_UNTIL(history_can_undo(edg_workbench_history(desk.workbench)));
    desk_press_each("<Control>e F1");
    Desk help = await_dialog(&desk);
    g_assert_false(gtk_window_get_modal(GTK_WINDOW(help.window)));

    const Observation *observation =
        &puzzle_find("tictactoe")->lesson->experiments[0].observations[1];
    desk_click(&help, "Experiments");
    desk_click(&help, observation->example.name);
    assert_ran(&desk, observation);
    g_assert_cmpint(edg_workbench_mode(desk.workbench), ==, MODE_EDIT);
    edg_workbench_undo(desk.workbench);
    assert_board(&desk, "XO.......");

    /* It goes with the main window. */
    g_object_add_weak_pointer(G_OBJECT(help.window), (void **)&help.window);
    desk_close(&desk);
    WAIT_UNTIL(help.window == NULL);
}

/* Leaving Play puts the token back, which must not be a step of its own. */
static void test_one_undo_after_play(void)
{
    Desk desk = desk_open();
    show_tab(&desk, puzzle_find("gametree"));
    desk_press("<Control>e");
    const Position *start = edg_workbench_position(desk.workbench);
    const StateSpace *space = &position_problem(start)->space;
    g_autofree Move *moves = g_new(Move, space->max_moves);
    space->moves(space->rules, start->state, moves);
    edg_workbench_play(desk.workbench, moves, 1);

    desk_press("F1");
    Desk help = await_dialog(&desk);
    desk_click(&help, "Experiments");
    desk_click(&help, "Minimax");
    WAIT_UNTIL(edg_workbench_answer(desk.workbench) != NULL);
    edg_workbench_undo(desk.workbench);
    g_assert_cmpuint(history_now(edg_workbench_history(desk.workbench))->moves, ==, 1);
    desk_close(&desk);
}

static void test_observation_by_keyboard(void)
{
    Desk desk = desk_open();
    show_tab(&desk, puzzle_find("queens"));
    desk_press("F1");
    Desk help = await_dialog(&desk);
    const Observation *observation = &puzzle_find("queens")->lesson->experiments[0].observations[1];

    desk_press("<Alt>e");
    desk_find(&help, observation->finding);
    desk_await_frame(&help); /* Tab goes by where things lie. */
    for (guint i = 0; !ADW_IS_ACTION_ROW(gtk_window_get_focus(GTK_WINDOW(help.window))); i++) {
        g_assert_cmpuint(i, <, 5);
        desk_press("Tab");
    }
    desk_press_each("Down Return");
    assert_ran(&desk, observation);
    WAIT_UNTIL(gtk_window_is_active(GTK_WINDOW(desk.window)));

    desk_press("F1");
    WAIT_UNTIL(gtk_window_is_active(GTK_WINDOW(help.window)));
    escape_from_dialog(&desk);
    desk_press("F1");
    g_assert_true(await_dialog(&desk).window == help.window);
    desk_close(&desk);
}

static void check_dialog(const Desk *desk, const char *action, const char *text)
{
    gtk_widget_activate_action(GTK_WIDGET(desk->window), action, NULL);
    Desk dialog = await_dialog(desk);
    desk_find(&dialog, text);
    assert_fits(&dialog);
    escape_from_dialog(desk);
}

static void test_in_japanese(void)
{
    g_assert_nonnull(setlocale(LC_ALL, "ja_JP.UTF-8"));
    Desk desk = desk_open();
    check_dialog(&desk, "win.shortcuts", "解く");
    check_dialog(&desk, "win.about", PACKAGE_VERSION);

    desk_press("F1");
    Desk help = await_dialog(&desk);
    for (const Puzzle *const *puzzle = all_puzzles; *puzzle != NULL; puzzle++) {
        show_tab(&desk, *puzzle);
        desk_find(&help, _((*puzzle)->lesson->rules));
        desk_find(&help, (*puzzle)->lesson->sample);
        assert_fits(&help);
        assert_named(help.window);
    }
    desk_close(&desk);
    setlocale(LC_ALL, "C.UTF-8");
}

/* As the tooltips spell it. */
static char *spell_key(const char *accelerator)
{
    guint key = 0;
    GdkModifierType modifiers = 0;
    g_assert_true(gtk_accelerator_parse(accelerator, &key, &modifiers));
    g_autofree char *label =
        gtk_accelerator_get_label(key == GDK_KEY_KP_Enter ? GDK_KEY_Return : key, modifiers);
    GString *text = g_string_new(label);
    g_string_replace(text, "Return", "Enter", 0);
    g_string_replace(text, "Page ", "Page", 0);
    return g_string_free(text, FALSE);
}

static void gather_keys(GtkWidget *widget, GHashTable *keys)
{
    if (GTK_IS_LIST_BOX_ROW(widget)) {
        GtkWidget *label = gtk_widget_get_last_child(gtk_widget_get_first_child(widget));
        g_auto(GStrv) names = g_strsplit(desk_text(label), " / ", -1);
        for (char **name = names; *name != NULL; name++)
            g_hash_table_add(keys, g_strdup(*name));
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        gather_keys(child, keys);
}

static void assert_listed(GHashTable *listed, const char *accelerators)
{
    g_auto(GStrv) names = g_strsplit(accelerators, "|", -1);
    for (char **name = names; *name != NULL; name++) {
        g_autofree char *key = spell_key(*name);
        /* Tab only moves the focus, as it does everywhere. */
        if (!g_hash_table_contains(listed, key) && !g_str_equal(key, "Tab"))
            g_error("The shortcuts window lacks %s", key);
    }
}

static void assert_triggers_listed(GHashTable *listed)
{
    g_autoptr(GBytes) ui = g_resources_lookup_data("/org/edagari/Edagari/ui/window.ui", 0, NULL);
    g_autoptr(GRegex) trigger = g_regex_new("name=\"(?:trigger|accel)\">([^<]+)<", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    g_assert_true(g_regex_match(trigger, g_bytes_get_data(ui, NULL), 0, &match));
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *escaped = g_match_info_fetch(match, 1);
        g_autofree char *accelerators = NULL;
        g_assert_true(pango_parse_markup(escaped, -1, 0, NULL, &accelerators, NULL, NULL));
        assert_listed(listed, accelerators);
    }
}

static void test_every_key_is_listed(void)
{
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Desk desk = desk_open();
    desk_press("<Shift><Control>slash"); /* Ctrl+? */
    Desk shortcuts = await_dialog(&desk);
    assert_fits(&shortcuts);
    assert_named(shortcuts.window);
    gather_keys(GTK_WIDGET(shortcuts.window), listed);

    assert_triggers_listed(listed);
    for (const Board *const *board = all_boards; *board != NULL; board++)
        for (const Tool *tool = (*board)->tools; tool != NULL && tool->name != NULL; tool++)
            assert_listed(listed, tool->key);
    escape_from_dialog(&desk);
    desk_close(&desk);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    bindtextdomain(GETTEXT_PACKAGE, g_getenv("EDAGARI_CATALOGUES"));
    textdomain(GETTEXT_PACKAGE);
    desk_start_application();
    g_test_add_func("/help/observation-by-click", test_observation_by_click);
    g_test_add_func("/help/one-undo-after-play", test_one_undo_after_play);
    g_test_add_func("/help/observation-by-keyboard", test_observation_by_keyboard);
    g_test_add_func("/help/every-key-is-listed", test_every_key_is_listed);
    g_test_add_func("/help/in-japanese", test_in_japanese);
    return g_test_run();
}
