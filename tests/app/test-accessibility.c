/* The window by the keyboard alone and through a screen reader, in high contrast and large text. */
#include "app/widgets/appearance.h"
#include "config.h"
#include "contract/contract.h"
#include "support/audit.h"
#include "support/window-driver.h"

#include <glib/gi18n.h>
#include <locale.h>

enum { MOST_TAB_STOPS = 60, WIDTH = 1280, HEIGHT = 800 };

static GtkWidget *focus_of(const WindowDriver *driver)
{
    return gtk_root_get_focus(GTK_ROOT(driver->window));
}

static gboolean focus_says(const WindowDriver *driver, GtkAccessibleProperty property,
                           const char *words)
{
    g_autofree char *text =
        focus_of(driver) != NULL ? audit_text(focus_of(driver), property) : NULL;
    return text != NULL && strstr(text, words) != NULL;
}

static void await_announcement(const WindowDriver *driver, const char *words)
{
    for (gint64 started = g_get_monotonic_time();;) {
        g_autofree char *description =
            audit_text(focus_of(driver), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
        g_autofree char *what = g_strdup_printf("“%s” in “%s”", words, description);
        if (strstr(description, words) != NULL)
            return;
        wait_a_moment(started, what);
    }
}

static gboolean focus_is_in(const WindowDriver *driver, GtkWidget *widget)
{
    return focus_of(driver) == widget || gtk_widget_is_ancestor(focus_of(driver), widget);
}

static void tab_to(const WindowDriver *driver, const char *name)
{
    GtkWidget *target = driver_find(driver, name);
    if (GTK_IS_LABEL(target))
        target = gtk_widget_get_ancestor(target, GTK_TYPE_BUTTON);
    driver_await_frame(driver);
    for (guint stops = 0; !focus_is_in(driver, target); stops++) {
        g_assert_cmpuint(stops, <, MOST_TAB_STOPS);
        driver_press("Tab");
    }
}

/* Pressing the key must return to the board, without changing tab or focusing a hidden control. */
static void tab_through_window(const WindowDriver *driver, const char *key)
{
    GtkWidget *board = driver_find(driver, "board");
    guint stops = 0;
    driver_await_frame(driver);
    g_assert_true(focus_of(driver) == board);
    do {
        driver_press(key);
        g_assert_cmpuint(++stops, <, MOST_TAB_STOPS);
        g_assert_nonnull(focus_of(driver));
        g_assert_true(gtk_widget_get_mapped(focus_of(driver)));
        g_assert_true(gtk_widget_get_mapped(board));
    } while (focus_of(driver) != board);
}

static void choose_tab(WindowDriver *driver, const char *id)
{
    driver_choose_tab(driver, puzzle_find(id));
}

static void solve_and_pause(const WindowDriver *driver)
{
    driver_press("<Control>Return");
    WAIT_UNTIL(edg_run_answer(driver_run(driver)) != NULL);
    g_assert_true(answer_is_solved(edg_run_answer(driver_run(driver))));
    driver_press("<Alt>Home");
}

static void test_every_tab(void)
{
    static const char *const mode_keys[] = {"<Control>3", "<Control>2", "<Control>1"};
    WindowDriver driver = driver_open();
    for (gsize i = 0; registry[i].board != NULL; i++) {
        const Puzzle *puzzle = registry[i].puzzle;
        const KeySequences *keys = &contract_of(puzzle)->keys;
        g_test_message("%s", puzzle->id);
        driver_choose_tab(&driver, puzzle);
        WAIT_UNTIL(!edg_setup_is_arranging(edg_tab_setup(driver.tab)));
        g_autoptr(Position) start = position_ref(edg_tab_position(driver.tab));
        assert_named(edg_window_page(driver.window));
        g_assert_true(i == 0 || gtk_widget_has_css_class(focus_of(&driver), "tabbed-to"));

        driver_press("<Control>e");
        driver_press_each(keys->play);
        await_announcement(&driver, "Latest move: ");
        await_announcement(&driver, keys->announcement);

        assert_named(edg_window_page(driver.window));
        driver_press("<Control>1");
        g_assert_true(position_equal(edg_tab_position(driver.tab), start));
        solve_and_pause(&driver);
        assert_named(edg_window_page(driver.window));

        /* The first tab, the last and those that zoom have every kind of control between them. */
        gboolean is_typical = i == 0 || registry[i].board->zooms || registry[i + 1].board == NULL;
        for (gsize mode = 0; is_typical && mode < G_N_ELEMENTS(mode_keys); mode++) {
            driver_press(mode_keys[mode]);
            tab_through_window(&driver, i % 2 == 0 ? "<Shift>Tab" : "Tab");
        }
        driver_press("<Control>1");

        while (driver_scene(&driver)->input_state.focused != 0)
            driver_press("Page_Up");
        driver_press_each(keys->edit);
        g_assert_false(position_equal(edg_tab_position(driver.tab), start));
    }
    driver_close(&driver);
}

static void test_announcements(void)
{
    WindowDriver driver = driver_open();
    await_announcement(&driver, "Row 1: 5, 3, 6. Row 2: 8, 7, 1. Row 3: 2, gap, 4.");
    driver_press_each("Right Return");
    g_assert_true(
        focus_says(&driver, GTK_ACCESSIBLE_PROPERTY_LABEL, "Tile 3, row 1, column 2, selected"));

    driver_press_each("<Control>e Up");
    await_announcement(&driver, "No tile can slide that way. Row 1");
    driver_press("Up");
    await_announcement(&driver, "gap, 4. ");

    /* Results and steps are announced on the focused control, and removed when it loses focus. */
    driver_press("<Control>1");
    tab_to(&driver, "solve");
    driver_press("Return");
    await_announcement(&driver, "Solved in 27 moves");
    g_assert_false(focus_says(&driver, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "Searching"));
    tab_to(&driver, "play");
    driver_press_each("<Alt>Home <Alt>Right");
    await_announcement(&driver, "Move 1 of 27: Tile");
    driver_press("Tab");
    g_autofree char *stale =
        audit_text(driver_find(&driver, "play"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
    g_assert_null(strstr(stale, "Move"));

    tab_to(&driver, "speed");
    g_assert_true(focus_says(&driver, GTK_ACCESSIBLE_PROPERTY_LABEL, "Playback speed: 1×"));
    driver_close(&driver);
}

static void test_focus_survives(void)
{
    WindowDriver driver = driver_open();
    GtkWidget *board = driver_find(&driver, "board");

    driver_press_each("<Control>e Right");
    tab_to(&driver, "undo");
    driver_press("Return"); /* Undo becomes disabled. */
    WAIT_UNTIL(focus_of(&driver) == board);

    tab_to(&driver, "Hint");
    driver_press("<Control>e"); /* Hint is hidden in Set Up. */
    WAIT_UNTIL(focus_of(&driver) == board);

    tab_to(&driver, "strategy");
    driver_press("Return");
    WAIT_UNTIL(focus_is_in(&driver, driver_find(&driver, "strategies")));
    driver_press("Escape"); /* This closes the menu. */
    WAIT_UNTIL(focus_says(&driver, GTK_ACCESSIBLE_PROPERTY_LABEL, "Strategy: Automatic"));

    driver_press("F9");
    tab_to(&driver, "viewport");
    driver_press("F9");
    WAIT_UNTIL(focus_of(&driver) == board);
    driver_press("<Control>1");

    /* GTK hides the focus ring on a timer, as here. The ring must stay until a click. */
    GtkWindow *window = GTK_WINDOW(driver.window);
    gtk_window_set_focus_visible(window, FALSE);
    g_assert_true(gtk_window_get_focus_visible(window));
    driver_click_item(&driver, 0);
    g_assert_false(gtk_window_get_focus_visible(window));
    driver_close(&driver);
}

static void test_graph_tools(void)
{
    WindowDriver driver = driver_open();
    choose_tab(&driver, "graph");
    driver_paste(&driver, "S-A:2 A-G:3");
    WAIT_UNTIL(focus_says(&driver, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "Nodes: 3; edges: 2") &&
               !edg_setup_is_arranging(edg_tab_setup(driver.tab)));

    driver_press_each("Page_Down e Page_Down Return");
    await_announcement(&driver, "edges: 3");
    driver_press("v");
    driver_reply(&driver, "x");
    assert_named(driver_find(&driver, "prompt"));
    driver_reply(&driver, "7");
    driver_await_board(&driver);
    await_announcement(&driver, "G at cost 7");

    driver_press("Page_Down");
    Point before = driver_item_centre(&driver, 0);
    driver_press("<Shift>Down");
    g_assert_cmpfloat(driver_item_centre(&driver, 0).y, >, before.y);

    driver_press_each("equal equal equal");
    double pan = driver_scene(&driver)->camera.pan.x;
    driver_press(pan > 0 ? "<Control>Left" : "<Control>Right");
    g_assert_cmpfloat(driver_scene(&driver)->camera.pan.x, !=, pan);

    driver_press_each("0 <Shift>F10");
    assert_named(driver_find(&driver, "menu"));
    driver_press("Escape");
    driver_await_board(&driver);
    driver_close(&driver);
}

static void open_view(const WindowDriver *driver, const char *title)
{
    tab_to(driver, title);
    driver_press("Return");
}

static void test_inspector(void)
{
    WindowDriver driver = driver_open();
    choose_tab(&driver, "farmer");
    EdgTab *tab = driver_tab(&driver);
    solve_and_pause(&driver);
    driver_press_each("F9 <Control>t"); /* The whole tree is shown with the solution. */

    tab_to(&driver, "viewport");
    driver_press_each("Down Down Return");
    g_assert_true(edg_run_shows_selection(edg_tab_run(tab)));
    g_assert_cmpuint(
        trace_node(edg_run_recording(edg_tab_run(tab))->trace, edg_run_node(edg_tab_run(tab)))
            ->depth,
        ==, 1);

    open_view(&driver, "Steps");
    tab_to(&driver, "page");
    driver_press_each("Right Right");
    await_announcement(&driver, "State seen");

    open_view(&driver, "States");
    tab_to(&driver, "state_graph");
    driver_press_each("Page_Down Page_Down Return");
    await_announcement(&driver, "Far bank: the farmer and the goat.");

    open_view(&driver, "Layers");
    tab_to(&driver, "layer_table");
    driver_press("Home");
    g_assert_true(focus_says(&driver, GTK_ACCESSIBLE_PROPERTY_LABEL, "Depth: 0, New states: 1"));
    driver_press("Tab");
    g_assert_false(focus_is_in(&driver, driver_find(&driver, "layer_table")));

    open_view(&driver, "Compare");
    tab_to(&driver, "compare_all");
    driver_press("Return");
    driver_find(&driver, "Compare Again");
    tab_to(&driver, "comparison");
    driver_press_each("1 Home");
    g_assert_true(focus_says(&driver, GTK_ACCESSIBLE_PROPERTY_LABEL,
                             "Strategy: A* search, Moves: 7, Expanded: 8,"));
    driver_press("1");
    await_announcement(&driver, "Sorted by Strategy, descending");
    assert_named(driver.window);

    choose_tab(&driver, "queens");
    driver_press("F9");
    open_view(&driver, "Gallery");
    tab_to(&driver, "find_all");
    driver_press("Return");
    tab_to(&driver, "solutions");
    driver_press("Right");
    g_assert_true(
        focus_says(&driver, GTK_ACCESSIBLE_PROPERTY_LABEL, "Solution 2. Queens placed: 8 of 8."));
    assert_named(edg_window_page(driver.window));
    tab_to(&driver, "board");
    driver_close(&driver);
}

static void open_popovers(GtkWidget *widget)
{
    if (GTK_IS_MENU_BUTTON(widget) && gtk_widget_get_mapped(widget)) {
        gtk_menu_button_popup(GTK_MENU_BUTTON(widget));
        assert_named(widget);
        gtk_menu_button_popdown(GTK_MENU_BUTTON(widget));
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        open_popovers(child);
}

static void assert_fits(const WindowDriver *driver)
{
    int width = 0, height = 0;
    gtk_widget_measure(GTK_WIDGET(driver->window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL,
                       NULL, NULL);
    gtk_widget_measure(GTK_WIDGET(driver->window), GTK_ORIENTATION_VERTICAL, WIDTH, &height, NULL,
                       NULL, NULL);
    g_assert_cmpint(width, <=, WIDTH);
    g_assert_cmpint(height, <=, HEIGHT);
}

/* A language, and a puzzle whose tab has many controls. */
typedef struct {
    const char *locale, *puzzle;
} LargeTextCase;

/* Every view, and Practice, must fit the screen with text at 1.5 times the usual size. */
static void test_large_text(const void *data)
{
    const LargeTextCase *test_case = data;
    g_assert_nonnull(setlocale(LC_ALL, test_case->locale));
    WindowDriver driver = driver_open();
    g_object_set(gtk_settings_get_default(), "gtk-font-name", "Sans 11", "gtk-xft-dpi", 144 * 1024,
                 NULL);
    WAIT_UNTIL(driver_scene(&driver)->width ==
               gtk_widget_get_width(driver_find(&driver, "board")) / 1.5);

    /* A click must still hit the item under the pointer when the board is scaled. */
    Point tile = driver_item_centre(&driver, 8);
    driver_click_at(driver_find(&driver, "board"), tile.x * 1.5, tile.y * 1.5);
    g_assert_cmpint(driver_scene(&driver)->input_state.selected, ==, 8);

    choose_tab(&driver, test_case->puzzle);
    EdgTab *tab = driver_tab(&driver);
    GtkWidget *page = GTK_WIDGET(edg_window_page(driver.window));
    open_popovers(page);
    assert_fits(&driver);
    driver_press("<Control>2");
    assert_fits(&driver);
    driver_press_each("<Control>1 F9");
    WAIT_UNTIL(edg_run_recording(edg_tab_run(tab)) != NULL);

    GtkWidget *views = driver_find(&driver, "views");
    for (GtkWidget *view = gtk_widget_get_first_child(views); view != NULL;
         view = gtk_widget_get_next_sibling(view)) {
        gtk_stack_set_visible_child(GTK_STACK(views), view);
        assert_fits(&driver);
    }
    edg_run_set_practising(edg_tab_run(tab), TRUE);
    assert_fits(&driver);
    assert_named(page);
    driver_close(&driver);
    gtk_settings_reset_property(gtk_settings_get_default(), "gtk-font-name");
    gtk_settings_reset_property(gtk_settings_get_default(), "gtk-xft-dpi");
    setlocale(LC_ALL, "C.UTF-8");
}

static void test_palette(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    g_assert_true(current_palette() == &strong_light_palette);
    adw_style_manager_set_color_scheme(style, ADW_COLOR_SCHEME_FORCE_DARK);
    g_assert_true(current_palette() == &strong_dark_palette);
    adw_style_manager_set_color_scheme(style, ADW_COLOR_SCHEME_DEFAULT);
}

static void test_audit_finds_faults(void)
{
    g_autoptr(GtkWidget) box = g_object_ref_sink(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_box_append(GTK_BOX(box), gtk_button_new_with_label("Fine"));
    assert_named(box);
    gtk_box_append(GTK_BOX(box), gtk_button_new_from_icon_name("go-up-symbolic"));
    gtk_box_append(GTK_BOX(box), gtk_entry_new());
    g_autofree char *found = audit_names(box);
    g_assert_cmpstr(found, ==,
                    "No name: GtkButton in GtkBox\nNo tooltip: GtkButton in GtkBox\n"
                    "No name: GtkEntry in GtkBox\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    bindtextdomain(GETTEXT_PACKAGE, g_getenv("EDAGARI_CATALOGUES"));
    textdomain(GETTEXT_PACKAGE);
    driver_start_application();
    g_test_add_func("/access/audit-finds-faults", test_audit_finds_faults);
    g_test_add_func("/access/palette", test_palette);
    g_test_add_func("/access/every-tab", test_every_tab);
    g_test_add_func("/access/announcements", test_announcements);
    g_test_add_func("/access/focus-survives", test_focus_survives);
    g_test_add_func("/access/graph-tools", test_graph_tools);
    g_test_add_func("/access/inspector", test_inspector);
    g_test_add_data_func("/access/large-text-english", &(LargeTextCase){"C.UTF-8", "graph"},
                         test_large_text);
    g_test_add_data_func("/access/large-text-japanese", &(LargeTextCase){"ja_JP.UTF-8", "gametree"},
                         test_large_text);
    return g_test_run();
}
