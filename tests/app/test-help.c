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

static GtkWindow *find_dialog(const WindowDriver *driver)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (GList *link = windows; link != NULL; link = link->next)
        if (link->data != driver->window && gtk_widget_get_mapped(link->data))
            return link->data;
    return NULL;
}

/* There is no window manager to do this. */
static void give_keyboard(const WindowDriver *driver)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(driver->window));
    driver_await_frame(driver);
    XSetInputFocus(gdk_x11_display_get_xdisplay(gdk_display_get_default()),
                   gdk_x11_surface_get_xid(surface), RevertToParent, CurrentTime);
    WAIT_UNTIL(gtk_window_is_active(GTK_WINDOW(driver->window)));
}

/* The driver's functions for finding and clicking work on any window. */
static WindowDriver await_dialog(const WindowDriver *driver)
{
    WAIT_UNTIL(find_dialog(driver) != NULL);
    WindowDriver dialog = {.window = (EdgWindow *)find_dialog(driver)};
    give_keyboard(&dialog);
    return dialog;
}

static void escape_from_dialog(const WindowDriver *driver)
{
    driver_press("Escape");
    WAIT_UNTIL(find_dialog(driver) == NULL);
    give_keyboard(driver);
}

static void assert_fits(const WindowDriver *dialog)
{
    GtkRequisition minimum;
    int width = 0, height = 0;
    gtk_widget_get_preferred_size(GTK_WIDGET(dialog->window), &minimum, NULL);
    gtk_window_get_default_size(GTK_WINDOW(dialog->window), &width, &height);
    g_assert_cmpint(MAX(width, minimum.width), <=, SMALLEST_WIDTH);
    g_assert_cmpint(MAX(height, minimum.height), <=, SMALLEST_HEIGHT);
}

static void show_tab(WindowDriver *driver, const Puzzle *puzzle)
{
    driver->tab = edg_page_tab(edg_window_show_tab(driver->window, puzzle));
}

static void assert_ran(const WindowDriver *driver, const Observation *observation)
{
    const Puzzle *puzzle = edg_tab_puzzle(driver->tab);
    g_autoptr(Position) position = puzzle_load_example(puzzle, &observation->example);
    g_autofree char *text = puzzle->notation.format(position);
    WAIT_UNTIL(edg_run_answer(driver_run(driver)) != NULL);
    assert_board(driver, text);
    g_assert_cmpstr(edg_run_query(driver_run(driver))->strategy->id, ==,
                    observation->example.strategy);
}

static void test_observation_by_click(void)
{
    WindowDriver driver = driver_open();
    show_tab(&driver, puzzle_find("tictactoe"));
    driver_paste(&driver, "XO.......");
    WAIT_UNTIL(edg_tab_can_undo(driver.tab));
    driver_press_each("<Control>e F1");
    WindowDriver help = await_dialog(&driver);
    g_assert_false(gtk_window_get_modal(GTK_WINDOW(help.window)));

    const Observation *observation =
        &puzzle_find("tictactoe")->lesson->experiments[0].observations[1];
    driver_click(&help, "Experiments");
    driver_click(&help, observation->example.name);
    assert_ran(&driver, observation);
    g_assert_cmpint(edg_tab_mode(driver.tab), ==, MODE_WATCH);
    edg_tab_undo(driver.tab);
    assert_board(&driver, "XO.......");

    /* It goes with the main window. */
    g_object_add_weak_pointer(G_OBJECT(help.window), (void **)&help.window);
    driver_close(&driver);
    WAIT_UNTIL(help.window == NULL);
}

/* Leaving Play puts the token back, which must not be a step of its own. */
static void test_one_undo_after_play(void)
{
    WindowDriver driver = driver_open();
    show_tab(&driver, puzzle_find("gametree"));
    edg_tab_set_match(driver.tab, &(Match){SEATING_TWO_PEOPLE, 0});
    driver_press("<Control>e");
    const Position *start = edg_tab_position(driver.tab);
    const StateSpace *space = &position_problem(start)->space;
    g_autofree Move *moves = g_new(Move, space->max_moves);
    space->moves(space->rules, start->state, moves);
    edg_tab_move(driver.tab, moves, 1);

    driver_press("F1");
    WindowDriver help = await_dialog(&driver);
    driver_click(&help, "Experiments");
    driver_click(&help, "Minimax");
    WAIT_UNTIL(edg_run_answer(driver_run(&driver)) != NULL);
    edg_tab_undo(driver.tab);
    edg_tab_set_mode(driver.tab, MODE_PLAY);
    g_assert_cmpuint(play_state(edg_tab_play(driver.tab))->moves->len, ==, 1);
    driver_close(&driver);
}

static void test_observation_by_keyboard(void)
{
    WindowDriver driver = driver_open();
    show_tab(&driver, puzzle_find("queens"));
    driver_press("F1");
    WindowDriver help = await_dialog(&driver);
    const Observation *observation = &puzzle_find("queens")->lesson->experiments[0].observations[1];

    driver_press("<Alt>e");
    driver_find(&help, observation->finding);
    driver_await_frame(&help); /* Tab order depends on the layout. */
    for (guint i = 0; !ADW_IS_ACTION_ROW(gtk_window_get_focus(GTK_WINDOW(help.window))); i++) {
        g_assert_cmpuint(i, <, 5);
        driver_press("Tab");
    }
    driver_press_each("Down Return");
    assert_ran(&driver, observation);
    WAIT_UNTIL(gtk_window_is_active(GTK_WINDOW(driver.window)));

    driver_press("F1");
    WAIT_UNTIL(gtk_window_is_active(GTK_WINDOW(help.window)));
    escape_from_dialog(&driver);
    driver_press("F1");
    g_assert_true(await_dialog(&driver).window == help.window);
    driver_close(&driver);
}

static void check_dialog(const WindowDriver *driver, const char *action, const char *text)
{
    gtk_widget_activate_action(GTK_WIDGET(driver->window), action, NULL);
    WindowDriver dialog = await_dialog(driver);
    driver_find(&dialog, text);
    assert_fits(&dialog);
    escape_from_dialog(driver);
}

static void test_in_japanese(void)
{
    g_assert_nonnull(setlocale(LC_ALL, "ja_JP.UTF-8"));
    WindowDriver driver = driver_open();
    check_dialog(&driver, "win.shortcuts", "解く");
    check_dialog(&driver, "win.about", PACKAGE_VERSION);

    driver_press("F1");
    WindowDriver help = await_dialog(&driver);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        show_tab(&driver, entry->puzzle);
        driver_find(&help, _(entry->puzzle->lesson->rules));
        driver_find(&help, entry->puzzle->lesson->sample);
        assert_fits(&help);
        assert_named(help.window);
    }
    driver_close(&driver);
    setlocale(LC_ALL, "C.UTF-8");
}

/* Spells a key as the tooltips do. */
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
        g_auto(GStrv) names = g_strsplit(driver_text(label), " / ", -1);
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
    WindowDriver driver = driver_open();
    driver_press("<Shift><Control>slash"); /* Ctrl+? */
    WindowDriver shortcuts = await_dialog(&driver);
    assert_fits(&shortcuts);
    assert_named(shortcuts.window);
    gather_keys(GTK_WIDGET(shortcuts.window), listed);

    assert_triggers_listed(listed);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        for (const Tool *tool = entry->board->tools; tool != NULL && tool->name != NULL; tool++)
            assert_listed(listed, tool->key);
    escape_from_dialog(&driver);
    driver_close(&driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    bindtextdomain(GETTEXT_PACKAGE, g_getenv("EDAGARI_CATALOGUES"));
    textdomain(GETTEXT_PACKAGE);
    driver_start_application();
    g_test_add_func("/help/observation-by-click", test_observation_by_click);
    g_test_add_func("/help/one-undo-after-play", test_one_undo_after_play);
    g_test_add_func("/help/observation-by-keyboard", test_observation_by_keyboard);
    g_test_add_func("/help/every-key-is-listed", test_every_key_is_listed);
    g_test_add_func("/help/in-japanese", test_in_japanese);
    return g_test_run();
}
