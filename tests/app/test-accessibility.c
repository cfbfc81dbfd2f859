/* The window by the keyboard alone and through a screen reader, in high contrast and large text. */
#include "app/widgets/appearance.h"
#include "config.h"
#include "puzzle/registry.h"
#include "support/audit.h"
#include "support/window-driver.h"

#include <glib/gi18n.h>
#include <locale.h>

enum { MOST_TAB_STOPS = 60, WIDTH = 1280, HEIGHT = 800 };

/* From the first example, with the focus on its first item. */
static const struct {
    const char *puzzle, *edit, *play, *move;
} sessions[] = {
    {"sliding", "Return Right Return", "Right", "Tile 2 right"},
    {"hanoi", "Return Right Return", "Left Left Up Right Down", "from A to B"},
    {"missionaries", "Return", "Page_Up Page_Up Page_Up Return <Shift>Right", "1 cannibal"},
    {"couples", "Return", "Return Page_Down Return <Shift>Right", "usband 1"},
    {"farmer", "Return", "Return Page_Down Page_Down Return <Shift>Right", "takes the goat across"},
    {"jugs", "<Shift>Up", "Up Return Right Return", "Pour 3 L from A into B"},
    {"graph", "n", "Return", "S → A"},
    {"queens", "Return", "Right Return", "Row 1, column 2: a queen"},
    {"langford", "Page_Up Return Page_Down Return", "Page_Up Return Page_Down Return",
     "Pairs in the tray"},
    {"coins", "Return", "<Shift>Left Page_Down <Shift>Right", "Coin 2 to the right pan"},
    {"gametree", "Page_Down c", "Left Down", "MAX to"},
    {"tictactoe", "Return", "Return", "O"},
    {"connect4", "Down", "Down", "Yellow"},
};

static GtkWidget *focus_of(const Desk *desk)
{
    return gtk_root_get_focus(GTK_ROOT(desk->window));
}

static gboolean focus_says(const Desk *desk, GtkAccessibleProperty property, const char *words)
{
    g_autofree char *text = focus_of(desk) != NULL ? audit_text(focus_of(desk), property) : NULL;
    return text != NULL && strstr(text, words) != NULL;
}

static void await_news(const Desk *desk, const char *words)
{
    for (gint64 started = g_get_monotonic_time();;) {
        g_autofree char *news = audit_text(focus_of(desk), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
        g_autofree char *what = g_strdup_printf("“%s” in “%s”", words, news);
        if (strstr(news, words) != NULL)
            return;
        wait_a_moment(started, what);
    }
}

static gboolean focus_is_in(const Desk *desk, GtkWidget *widget)
{
    return focus_of(desk) == widget || gtk_widget_is_ancestor(focus_of(desk), widget);
}

static void tab_to(const Desk *desk, const char *name)
{
    GtkWidget *target = desk_find(desk, name);
    if (GTK_IS_LABEL(target))
        target = gtk_widget_get_ancestor(target, GTK_TYPE_BUTTON);
    desk_await_frame(desk);
    for (guint stops = 0; !focus_is_in(desk, target); stops++) {
        g_assert_cmpuint(stops, <, MOST_TAB_STOPS);
        desk_press("Tab");
    }
}

/* It comes round to the board, on the same tab, by controls that are on show. */
static void go_round(const Desk *desk, const char *key)
{
    GtkWidget *board = desk_find(desk, "board");
    guint stops = 0;
    desk_await_frame(desk);
    g_assert_true(focus_of(desk) == board);
    do {
        desk_press(key);
        g_assert_cmpuint(++stops, <, MOST_TAB_STOPS);
        g_assert_nonnull(focus_of(desk));
        g_assert_true(gtk_widget_get_mapped(focus_of(desk)));
        g_assert_true(gtk_widget_get_mapped(board));
    } while (focus_of(desk) != board);
}

static void choose_tab(Desk *desk, const char *id)
{
    const Puzzle *const *puzzle = all_puzzles;
    while (!g_str_equal((*puzzle)->id, id))
        puzzle++;
    desk_choose_tab(desk, *puzzle);
}

static void solve_and_pause(const Desk *desk)
{
    desk_press("<Control>Return");
    WAIT_UNTIL(edg_workbench_answer(desk->workbench) != NULL);
    g_assert_true(answer_is_solved(edg_workbench_answer(desk->workbench)));
    desk_press("<Alt>Home");
}

static void test_every_tab(void)
{
    Desk desk = desk_open();
    for (gsize i = 0; all_boards[i] != NULL; i++) {
        g_assert_cmpuint(i, <, G_N_ELEMENTS(sessions));
        g_test_message("%s", sessions[i].puzzle);
        choose_tab(&desk, sessions[i].puzzle);
        WAIT_UNTIL(!edg_workbench_is_arranging(desk.workbench));
        g_autoptr(Position) start = position_ref(edg_workbench_position(desk.workbench));
        assert_named(edg_window_page(desk.window));
        g_assert_true(i == 0 || gtk_widget_has_css_class(focus_of(&desk), "tabbed-to"));

        desk_press("<Control>e");
        desk_press_each(sessions[i].play);
        await_news(&desk, "Latest move: ");
        await_news(&desk, sessions[i].move);

        while (!position_equal(edg_workbench_position(desk.workbench), start))
            desk_press("<Control>z");
        if (edg_workbench_mode(desk.workbench) == MODE_PLAY)
            desk_press("<Control>e");
        solve_and_pause(&desk);
        /* The rest have no kind of control that these lack. */
        if (i == 0 || all_boards[i]->zooms || all_boards[i + 1] == NULL)
            go_round(&desk, i % 2 == 0 ? "<Shift>Tab" : "Tab");

        while (desk_scene(&desk)->handling.focused != 0)
            desk_press("Page_Up");
        desk_press_each(sessions[i].edit);
        g_assert_false(position_equal(edg_workbench_position(desk.workbench), start));
    }
    desk_close(&desk);
}

static void test_news(void)
{
    Desk desk = desk_open();
    await_news(&desk, "Row 1: 5, 3, 6. Row 2: 8, 7, 1. Row 3: 2, gap, 4.");
    desk_press_each("Right Return");
    g_assert_true(
        focus_says(&desk, GTK_ACCESSIBLE_PROPERTY_LABEL, "Tile 3, row 1, column 2, selected"));

    desk_press_each("<Control>e Up");
    await_news(&desk, "No tile can slide that way. Row 1");
    desk_press("Up");
    await_news(&desk, "gap, 4. ");

    /* A result and a step reach whichever control has the focus, and leave with it. */
    tab_to(&desk, "solve");
    desk_press("Return");
    await_news(&desk, "Solved in 27 moves");
    g_assert_false(focus_says(&desk, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "Searching"));
    desk_press_each("<Alt>Home <Alt>Right");
    await_news(&desk, "Move 1 of 27. Tile");
    desk_press("Tab");
    g_autofree char *stale =
        audit_text(desk_find(&desk, "solve"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
    g_assert_null(strstr(stale, "Move"));

    tab_to(&desk, "speed");
    g_assert_true(focus_says(&desk, GTK_ACCESSIBLE_PROPERTY_LABEL, "Playback speed: 1×"));
    desk_close(&desk);
}

static void test_focus_survives(void)
{
    Desk desk = desk_open();
    GtkWidget *board = desk_find(&desk, "board");

    desk_press_each("<Control>e Right");
    tab_to(&desk, "Undo");
    desk_press("Return"); /* It is disabled. */
    WAIT_UNTIL(focus_of(&desk) == board);

    tab_to(&desk, "Hint");
    desk_press("<Control>e"); /* It hides. */
    WAIT_UNTIL(focus_of(&desk) == board);

    tab_to(&desk, "strategy");
    desk_press("Return");
    WAIT_UNTIL(focus_is_in(&desk, desk_find(&desk, "strategies")));
    desk_press("Escape"); /* Its menu closes. */
    WAIT_UNTIL(focus_says(&desk, GTK_ACCESSIBLE_PROPERTY_LABEL, "Strategy: Automatic"));

    desk_press("F9");
    tab_to(&desk, "Solve and Show");
    desk_press("Return"); /* Another page takes its place. */
    WAIT_UNTIL(focus_of(&desk) == desk_find(&desk, "viewport"));
    desk_press("F9");
    WAIT_UNTIL(focus_of(&desk) == board);

    /* The ring outlasts GTK's timer, which does this, but not a click. */
    GtkWindow *window = GTK_WINDOW(desk.window);
    gtk_window_set_focus_visible(window, FALSE);
    g_assert_true(gtk_window_get_focus_visible(window));
    desk_click_item(&desk, 0);
    g_assert_false(gtk_window_get_focus_visible(window));
    desk_close(&desk);
}

static void test_graph_tools(void)
{
    Desk desk = desk_open();
    choose_tab(&desk, "graph");
    desk_paste(&desk, "S-A:2 A-G:3");
    WAIT_UNTIL(focus_says(&desk, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "Nodes: 3; edges: 2") &&
               !edg_workbench_is_arranging(desk.workbench));

    desk_press_each("Page_Down e Page_Down Return");
    await_news(&desk, "edges: 3");
    desk_press("v");
    desk_reply(&desk, "x");
    assert_named(desk_find(&desk, "prompt"));
    desk_reply(&desk, "7");
    desk_await_board(&desk);
    await_news(&desk, "G at cost 7");

    desk_press("Page_Down");
    Point before = desk_item_centre(&desk, 0);
    desk_press("<Shift>Down");
    g_assert_cmpfloat(desk_item_centre(&desk, 0).y, >, before.y);

    desk_press_each("equal equal equal");
    double pan = desk_scene(&desk)->camera.pan.x;
    desk_press(pan > 0 ? "<Control>Left" : "<Control>Right");
    g_assert_cmpfloat(desk_scene(&desk)->camera.pan.x, !=, pan);

    desk_press_each("0 <Shift>F10");
    assert_named(gtk_widget_get_native(desk_find(&desk, "Make It the Goal")));
    desk_press("Escape");
    desk_await_board(&desk);
    desk_close(&desk);
}

static void open_view(const Desk *desk, const char *title)
{
    tab_to(desk, title);
    desk_press("Return");
}

static void test_inspector(void)
{
    Desk desk = desk_open();
    choose_tab(&desk, "farmer");
    EdgInspection *inspection = desk_inspection(&desk);
    desk_press("F9");
    solve_and_pause(&desk);

    tab_to(&desk, "viewport");
    desk_press_each("Down Down Return");
    g_assert_true(edg_inspection_is_peeking(inspection));
    g_assert_cmpuint(
        trace_node(edg_inspection_recording(inspection)->trace, edg_inspection_node(inspection))
            ->depth,
        ==, 1);

    open_view(&desk, "Steps");
    tab_to(&desk, "page");
    desk_press_each("Right Right");
    await_news(&desk, "State seen");

    open_view(&desk, "States");
    tab_to(&desk, "state_graph");
    desk_press_each("Page_Down Page_Down Return");
    await_news(&desk, "Far bank: the farmer and the goat.");

    open_view(&desk, "Layers");
    tab_to(&desk, "layer_table");
    desk_press("Home");
    g_assert_true(focus_says(&desk, GTK_ACCESSIBLE_PROPERTY_LABEL, "Depth: 0, New states: 1"));
    desk_press("Tab");
    g_assert_false(focus_is_in(&desk, desk_find(&desk, "layer_table")));

    open_view(&desk, "Compare");
    tab_to(&desk, "compare_all");
    desk_press("Return");
    desk_find(&desk, "Compare Again");
    tab_to(&desk, "comparison");
    desk_press_each("1 Home");
    g_assert_true(focus_says(&desk, GTK_ACCESSIBLE_PROPERTY_LABEL,
                             "Strategy: A* search, Moves: 7, Expanded: 8,"));
    desk_press("1");
    await_news(&desk, "Sorted by Strategy, descending");
    assert_named(desk.window);

    choose_tab(&desk, "queens");
    open_view(&desk, "Gallery");
    tab_to(&desk, "find_all");
    desk_press("Return");
    tab_to(&desk, "solutions");
    desk_press("Right");
    g_assert_true(
        focus_says(&desk, GTK_ACCESSIBLE_PROPERTY_LABEL, "Solution 2. Queens placed: 8 of 8."));
    assert_named(edg_window_page(desk.window));
    tab_to(&desk, "board");
    desk_close(&desk);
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

static void assert_fits(const Desk *desk)
{
    int width = 0, height = 0;
    gtk_widget_measure(GTK_WIDGET(desk->window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                       NULL);
    gtk_widget_measure(GTK_WIDGET(desk->window), GTK_ORIENTATION_VERTICAL, WIDTH, &height, NULL,
                       NULL, NULL);
    g_assert_cmpint(width, <=, WIDTH);
    g_assert_cmpint(height, <=, HEIGHT);
}

/* A tab with many controls, and a language. */
typedef struct {
    const char *locale, *puzzle;
} Crowd;

/* Every view, and Practice, at one and a half times the usual text. */
static void test_large_text(const void *data)
{
    const Crowd *crowd = data;
    g_assert_nonnull(setlocale(LC_ALL, crowd->locale));
    Desk desk = desk_open();
    g_object_set(gtk_settings_get_default(), "gtk-font-name", "Sans 11", "gtk-xft-dpi", 144 * 1024,
                 NULL);
    WAIT_UNTIL(desk_scene(&desk)->width == gtk_widget_get_width(desk_find(&desk, "board")) / 1.5);

    /* The pointer still hits what it is over. */
    Point tile = desk_item_centre(&desk, 8);
    desk_click_at(desk_find(&desk, "board"), tile.x * 1.5, tile.y * 1.5);
    g_assert_cmpint(desk_scene(&desk)->handling.selected, ==, 8);

    choose_tab(&desk, crowd->puzzle);
    desk_press("F9");
    EdgInspection *inspection = desk_inspection(&desk);
    GtkWidget *page = GTK_WIDGET(edg_window_page(desk.window));
    open_popovers(page);
    edg_inspection_set_timeline(inspection, TIMELINE_SEARCH);
    WAIT_UNTIL(edg_inspection_recording(inspection) != NULL);

    GtkWidget *views = desk_find(&desk, "views");
    for (GtkWidget *view = gtk_widget_get_first_child(views); view != NULL;
         view = gtk_widget_get_next_sibling(view)) {
        gtk_stack_set_visible_child(GTK_STACK(views), view);
        assert_fits(&desk);
    }
    edg_inspection_set_practising(inspection, TRUE);
    assert_fits(&desk);
    assert_named(page);
    desk_close(&desk);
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
    desk_start_application();
    g_test_add_func("/access/audit-finds-faults", test_audit_finds_faults);
    g_test_add_func("/access/palette", test_palette);
    g_test_add_func("/access/every-tab", test_every_tab);
    g_test_add_func("/access/news", test_news);
    g_test_add_func("/access/focus-survives", test_focus_survives);
    g_test_add_func("/access/graph-tools", test_graph_tools);
    g_test_add_func("/access/inspector", test_inspector);
    g_test_add_data_func("/access/large-text-english", &(Crowd){"C.UTF-8", "graph"},
                         test_large_text);
    g_test_add_data_func("/access/large-text-japanese", &(Crowd){"ja_JP.UTF-8", "gametree"},
                         test_large_text);
    return g_test_run();
}
