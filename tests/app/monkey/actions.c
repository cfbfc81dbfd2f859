/* The monkey's actions. Keys are real events. A real pointer costs a frame for each step, so most
 * clicks and drags are sent straight to the control or its gesture. */
#include "app/files/file-open.h"
#include "app/files/file-save.h"
#include "app/inspector/inspector.h"
#include "app/setup/option-row.h"
#include "app/setup/search-options.h"
#include "changes.h"
#include "controls.h"
#include "log.h"
#include "model/tab/transfer.h"
#include "simulation.h"

/* This is about 50,000 expansions, which is enough for most of the examples. */
#define LONG_TURN_POLLS 50

static GtkWidget *page_of(Monkey *monkey)
{
    return GTK_WIDGET(edg_window_page(monkey->driver.window));
}

#define DEFINE_TEST(name, condition)                                                               \
    static gboolean name(GtkWidget *widget)                                                        \
    {                                                                                              \
        return condition;                                                                          \
    }

DEFINE_TEST(is_option_row, EDG_IS_OPTION_ROW(widget))
DEFINE_TEST(is_search_options, EDG_IS_SEARCH_OPTIONS(widget))
DEFINE_TEST(is_view_switcher, GTK_IS_STACK_SWITCHER(widget))
DEFINE_TEST(is_scrubber, GTK_IS_SCALE(widget))
DEFINE_TEST(is_menu_button, GTK_IS_MENU_BUTTON(widget) && gtk_widget_get_mapped(widget))
DEFINE_TEST(is_open_popover, GTK_IS_POPOVER(widget) && gtk_widget_get_mapped(widget))
DEFINE_TEST(is_recent_button,
            g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), "recent") == 0)
DEFINE_TEST(is_inspector, EDG_IS_INSPECTOR(widget) && gtk_widget_get_mapped(widget))
DEFINE_TEST(is_experiment, GTK_IS_LIST_BOX_ROW(widget) && is_inside(widget, "experiments"))
DEFINE_TEST(is_practice_choice, is_visible_control(widget) && is_inside(widget, "practice_bar"))
DEFINE_TEST(is_answer_button, GTK_IS_BUTTON(widget))
DEFINE_TEST(is_entry, GTK_IS_ENTRY(widget) && gtk_widget_get_mapped(widget))
DEFINE_TEST(is_board, EDG_IS_BOARD_VIEW(widget) && gtk_widget_get_can_target(widget) &&
                          gtk_widget_get_width(widget) > 0)

static GtkWidget *inspector_of(Monkey *monkey)
{
    return any_in(monkey, page_of(monkey), is_inspector);
}

/* For the controls that only one mode has. */
static void enter_mode(Monkey *monkey, Mode mode)
{
    edg_tab_set_mode(driver_tab(&monkey->driver), mode);
}

/* Controls */

static void operate_in(Monkey *monkey, WidgetTest parent)
{
    operate(monkey, any_in(monkey, any_in(monkey, page_of(monkey), parent), is_control));
}

static void use_control(Monkey *monkey)
{
    GtkWidget *popover = any_in(monkey, page_of(monkey), is_open_popover);
    operate(monkey,
            any_in(monkey, popover != NULL ? popover : page_of(monkey), is_visible_control));
}

static void use_inspector(Monkey *monkey)
{
    operate(monkey, any_in(monkey, inspector_of(monkey), is_visible_control));
}

static void choose_view(Monkey *monkey)
{
    operate(monkey,
            any_in(monkey, any_in(monkey, inspector_of(monkey), is_view_switcher), is_control));
}

static void set_puzzle_option(Monkey *monkey)
{
    enter_mode(monkey, MODE_SETUP);
    operate_in(monkey, is_option_row);
}

static void set_search_option(Monkey *monkey)
{
    enter_mode(monkey, MODE_SETUP);
    operate_in(monkey, is_search_options);
}

static void scrub(Monkey *monkey)
{
    operate(monkey, any_in(monkey, page_of(monkey), is_scrubber));
}

static void type_text(Monkey *monkey)
{
    enter_mode(monkey, MODE_SETUP);
    GtkWidget *entry = any_in(monkey, page_of(monkey), is_entry);
    if (entry != NULL)
        gtk_widget_grab_focus(entry);
    operate(monkey, entry);
}

/* A popover needs its button to have a place on the screen, so wait for a frame before this. */
static gboolean open_popover_of(Monkey *monkey, GtkWidget *button)
{
    Point centre = {gtk_widget_get_width(button) / 2.0, gtk_widget_get_height(button) / 2.0};
    if (!is_exposed(button, centre) || any_in(monkey, page_of(monkey), is_open_popover) != NULL)
        return FALSE;
    log_append("%s", gtk_buildable_get_buildable_id(GTK_BUILDABLE(button)));
    gtk_menu_button_popup(GTK_MENU_BUTTON(button));
    return TRUE;
}

static void open_menu(Monkey *monkey)
{
    driver_await_frame(&monkey->driver);
    GtkWidget *button = any_in(monkey, page_of(monkey), is_menu_button);
    if (button != NULL && open_popover_of(monkey, button))
        use_control(monkey);
}

static void choose_strategy(Monkey *monkey)
{
    EdgTab *tab = monkey->driver.tab;
    g_autoptr(GPtrArray) strategies = position_strategies(edg_tab_position(tab));
    Query query = *edg_setup_query(edg_tab_setup(tab));
    query.strategy = strategies->pdata[roll(monkey, strategies->len)];
    log_append("%s", query.strategy->id);
    edg_setup_set_query(edg_tab_setup(tab), &query);
}

/* Commands */

static void activate(Monkey *monkey, const char *name, GVariant *parameter)
{
    allow_edit_by_command(monkey, name);
    g_action_group_activate_action(edg_page_actions(EDG_PAGE(page_of(monkey))), name, parameter);
}

static void command(Monkey *monkey, const char *name)
{
    log_append("%s", name);
    activate(monkey, name, NULL);
}

static void command_with_index(Monkey *monkey, const char *name, guint index)
{
    log_append("%s %u", name, index);
    activate(monkey, name, g_variant_new_uint32(index));
}

#define DEFINE_COMMAND(function, ...)                                                              \
    static void function(Monkey *monkey)                                                           \
    {                                                                                              \
        static const char *const names[] = {__VA_ARGS__};                                          \
        command(monkey, PICK(monkey, names));                                                      \
    }

DEFINE_COMMAND(stop, "stop")
DEFINE_COMMAND(undo_or_redo, "undo", "undo", "redo")
DEFINE_COMMAND(hint, "hint")
DEFINE_COMMAND(toggle, "toggle-mode", "toggle-timeline", "how-it-searches", "how-it-searches",
               "learn")
DEFINE_COMMAND(shuffle_or_restart, "shuffle", "restart", "new-game")
DEFINE_COMMAND(copy, "copy-position", "copy-solution")
DEFINE_COMMAND(transport, "first", "back", "play-pause", "play-pause", "forward", "forward", "last",
               "previous-solution", "next-solution")

static void change_mode(Monkey *monkey)
{
    static const char *const names[] = {"setup", "play", "watch"};
    const char *name = PICK(monkey, names);
    log_append("%s", name);
    activate(monkey, "mode", g_variant_new_string(name));
}

/* Commands with a parameter are left to their controls, which know its values. */
static void any_command(Monkey *monkey)
{
    GActionGroup *actions = edg_page_actions(EDG_PAGE(page_of(monkey)));
    g_auto(GStrv) names = g_action_group_list_actions(actions);
    g_autoptr(GPtrArray) enabled = g_ptr_array_new();
    for (char **name = names; *name != NULL; name++)
        if (g_action_group_get_action_enabled(actions, *name) &&
            g_action_group_get_action_parameter_type(actions, *name) == NULL &&
            !command_opens_another_window(*name))
            g_ptr_array_add(enabled, *name);
    command(monkey, enabled->pdata[roll(monkey, enabled->len)]);
}

static void run_workers(guint polls)
{
    simulation_run_workers(polls);
    driver_handle_events();
}

/* It usually waits for the answer and the recording, since the next action may drop the search. */
static void solve_position(Monkey *monkey)
{
    command(monkey, "solve");
    if (one_in(monkey, 3))
        return;
    run_workers(LONG_TURN_POLLS);
    if (!edg_run_is_searching(driver_run(&monkey->driver)))
        run_workers(LONG_TURN_POLLS);
}

static void finish_searching(Monkey *monkey)
{
    for (guint turn = 0; turn < 2; turn++)
        run_workers(LONG_TURN_POLLS);
    monkey->driver.tab = driver_tab(&monkey->driver);
}

static void practise(Monkey *monkey)
{
    command(monkey,
            edg_run_can_practise(driver_run(&monkey->driver)) ? "practice" : "start-practice");
    finish_searching(monkey);
    while (edg_run_practice(driver_run(&monkey->driver)) != NULL && !one_in(monkey, 4))
        operate(monkey, any_in(monkey, page_of(monkey), is_practice_choice));
}

static void run_experiment(Monkey *monkey)
{
    if (any_in(monkey, page_of(monkey), is_experiment) == NULL)
        command(monkey, "learn");
    operate(monkey, any_in(monkey, page_of(monkey), is_experiment));
}

static void show_side_by_side(Monkey *monkey)
{
    enter_mode(monkey, MODE_SETUP);
    command(monkey, "solve");
    finish_searching(monkey);
    command(monkey, "keep-for-comparison");
    choose_strategy(monkey);
    solve_position(monkey);
}

static void switch_live(Monkey *monkey)
{
    command(monkey, one_in(monkey, 2) ? "edit-live" : "live");
}

/* Opening or closing the inspector must leave the result as it is. */
static void toggle_inspector(Monkey *monkey)
{
    if (edg_tab_mode(monkey->driver.tab) == MODE_WATCH)
        command(monkey, "how-it-searches");
}

/* Only a solver that has no steps to show offers a textbook run. */
static void solve_without_steps(Monkey *monkey)
{
    EdgTab *tab = monkey->driver.tab;
    g_autoptr(GPtrArray) strategies = position_strategies(edg_tab_position(tab));
    Query query = *edg_setup_query(edg_tab_setup(tab));
    for (guint tries = 0; tries < strategies->len; tries++) {
        query.strategy = strategies->pdata[roll(monkey, strategies->len)];
        if (!query_has_steps(edg_tab_position(tab), &query, NULL))
            break;
    }
    log_append("%s", query.strategy->id);
    edg_setup_set_query(edg_tab_setup(tab), &query);
    solve_position(monkey);
}

static void assert_same_result(const Answer *answer, const Answer *expected)
{
    g_assert_true(answer->result.strategy == expected->result.strategy);
    g_assert_cmpint(answer->result.status, ==, expected->result.status);
    g_assert_cmpuint(answer->result.stats.expanded, ==, expected->result.stats.expanded);
    g_assert_cmpuint(answer_length(answer), ==, answer_length(expected));
    for (guint i = 0; i < answer_length(answer); i++)
        g_assert_cmpuint(answer_move(answer, i), ==, answer_move(expected, i));
}

/* Performs a command that replaces the main run, and checks that its answer was kept. */
static void replace_main_run(Monkey *monkey, const char *name)
{
    const Answer *answer = edg_run_answer(driver_run(&monkey->driver));
    g_autoptr(Answer) before = answer != NULL ? answer_ref(answer) : NULL;

    command(monkey, name);
    if (before != NULL)
        assert_same_result(
            edg_run_answer(run_set_replaced(edg_tab_runs(driver_tab(&monkey->driver)))), before);
}

static void run_textbook(Monkey *monkey)
{
    if (edg_run_stepless_solver(driver_run(&monkey->driver)) == NULL)
        solve_without_steps(monkey);
    if (edg_run_stepless_solver(driver_run(&monkey->driver)) == NULL)
        return;
    replace_main_run(monkey, "run-textbook");
    g_assert_true(edg_run_is_searching(driver_run(&monkey->driver)));
    g_assert_nonnull(edg_run_query(driver_run(&monkey->driver))->strategy->pseudocode);
}

static void restore_run(Monkey *monkey)
{
    if (run_set_replaced(edg_tab_runs(monkey->driver.tab)) == NULL) {
        run_textbook(monkey);
        run_workers(LONG_TURN_POLLS);
    }
    EdgRun *replaced = run_set_replaced(edg_tab_runs(driver_tab(&monkey->driver)));
    if (replaced == NULL)
        return;
    g_autoptr(Answer) chosen = answer_ref(edg_run_answer(replaced));
    replace_main_run(monkey, "restore-run");
    assert_same_result(edg_run_answer(driver_run(&monkey->driver)), chosen);
}

/* The first hint is shown, and the second makes its move. */
static void play_hinted_move(Monkey *monkey)
{
    hint(monkey);
    run_workers(LONG_TURN_POLLS);
    hint(monkey);
}

static void use_as_start(Monkey *monkey)
{
    if (!transfer_can_use_as_start(monkey->driver.tab))
        play_hinted_move(monkey);
    EdgTab *tab = driver_tab(&monkey->driver);
    if (!transfer_can_use_as_start(tab))
        return;
    g_autofree char *played = edg_tab_puzzle(tab)->notation.format(edg_tab_shown_position(tab));
    command(monkey, "use-as-start");
    g_assert_cmpint(edg_tab_mode(tab), ==, MODE_SETUP);
    assert_position(edg_setup_start(edg_tab_setup(tab)), played);
}

static void play_from_here(Monkey *monkey)
{
    enter_mode(monkey, MODE_WATCH);
    finish_searching(monkey);
    scrub(monkey);
    EdgTab *tab = monkey->driver.tab;
    if (!transfer_can_play_from_here(tab))
        return;
    g_autofree char *shown = edg_tab_puzzle(tab)->notation.format(edg_tab_shown_position(tab));
    gboolean shows_node = edg_run_shows_node(edg_tab_run(tab));
    command(monkey, "play-from-here");
    /* A search also tries positions that break the rules, where play cannot begin. */
    if (edg_tab_mode(tab) == MODE_PLAY || !shows_node)
        assert_position(play_state(edg_tab_play(tab))->position, shown);
}

static void solve_from_here(Monkey *monkey)
{
    play_hinted_move(monkey);
    EdgTab *tab = driver_tab(&monkey->driver);
    g_autoptr(Position) played = position_ref(edg_tab_position(tab));
    if (edg_tab_mode(tab) != MODE_PLAY || !edg_tab_can_solve(tab) || position_is_goal(played))
        return;
    command(monkey, "solve");
    g_assert_cmpint(edg_tab_mode(tab), ==, MODE_WATCH);
    g_assert_true(position_equal(edg_run_start(edg_tab_run(tab)), played));
}

static void load_example(Monkey *monkey)
{
    const Puzzle *puzzle = edg_tab_puzzle(driver_tab(&monkey->driver));
    command_with_index(monkey, "example", random_example(monkey, puzzle));
}

static void paste(Monkey *monkey)
{
    g_autofree char *text = random_position_text(monkey);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(page_of(monkey)), text);
    log_append("“%s”", text);
    command(monkey, "paste");
}

static void press_key(Monkey *monkey)
{
    /* clang-format off */
    static const char *const keys[] = {
        "Left", "Right", "Up", "Down", "Left", "Right", "Up", "Down", "Return", "Return", "space",
        "<Shift>Left", "<Shift>Right", "<Shift>Up", "<Shift>Down", "<Control>Left", "<Control>Down",
        "Tab", "<Shift>Tab", "Escape", "Page_Up", "Page_Down", "Home", "End", "Delete", "BackSpace",
        "equal", "minus", "0", "1", "2", "a", "F2", "Menu", "<Control>Return", "<Control>z",
        "<Control>y", "<Control>v", "<Control>h", "<Control>p", "<Alt>Left", "<Alt>Right",
        "<Control>1", "<Control>2", "<Control>3", "<Control>l", "F9",
    };
    /* clang-format on */
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(monkey->driver.window));
    const char *key = PICK(monkey, keys);
    if (focus == NULL || !gtk_widget_is_ancestor(focus, page_of(monkey)) ||
        opens_another_window(focus) || one_in(monkey, 4))
        edg_page_focus_board(EDG_PAGE(page_of(monkey)));
    log_append("%s", key);
    allow_edit_by_key(monkey, key);
    driver_press_at_once(key);
}

/* The board and the views */

static Point random_point(Monkey *monkey, GtkWidget *widget)
{
    return (Point){g_rand_double(monkey->random) * gtk_widget_get_width(widget),
                   g_rand_double(monkey->random) * gtk_widget_get_height(widget)};
}

static const Board *current_board(Monkey *monkey)
{
    return board_of(edg_tab_puzzle(monkey->driver.tab));
}

static Point point_on_board(Monkey *monkey, GtkWidget *board)
{
    /* A file may have opened in another tab while this action waited for a frame. */
    const Scene *scene = edg_board_view_scene(EDG_BOARD_VIEW(board));
    const Board *shown = board_of(position_puzzle(scene->to));
    guint count = board_count_items(shown, scene);
    Point point = count == 0 || one_in(monkey, 6)
                      ? random_point(monkey, board)
                      : rect_centre(board_item(shown, scene, (ItemId)roll(monkey, count)).area);
    log_append("%.0f,%.0f", point.x, point.y);
    return point;
}

/* Returns the widget's gesture of that type for the primary button. It is borrowed. */
static GtkGesture *gesture_of(GtkWidget *widget, GType type)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (G_OBJECT_TYPE(controller) == type &&
            gtk_gesture_single_get_button(GTK_GESTURE_SINGLE(controller)) == GDK_BUTTON_PRIMARY)
            return GTK_GESTURE(controller);
    }
    g_assert_not_reached();
}

/* In Watch a click opens a menu, which needs the board to have its place on the screen. */
static GtkWidget *any_board(Monkey *monkey)
{
    if (edg_tab_mode(driver_tab(&monkey->driver)) == MODE_WATCH)
        driver_await_frame(&monkey->driver);
    return any_in(monkey, page_of(monkey), is_board);
}

static void click_board(Monkey *monkey)
{
    GtkWidget *board = any_board(monkey);
    if (board == NULL)
        return;
    Point point = point_on_board(monkey, board);
    GtkGesture *drag = gesture_of(board, GTK_TYPE_GESTURE_DRAG);
    EdgRun *run = driver_run(&monkey->driver);
    guint watched = playback_move(edg_run_playback(run));
    allow_edit_by_widget(monkey, board);
    g_signal_emit_by_name(drag, "drag-begin", point.x, point.y);
    g_signal_emit_by_name(drag, "drag-end", 0.0, 0.0);
    if (edg_tab_mode(driver_tab(&monkey->driver)) == MODE_WATCH)
        g_assert_cmpuint(playback_move(edg_run_playback(run)), >=, watched);
    g_signal_emit_by_name(gesture_of(board, GTK_TYPE_GESTURE_CLICK), "released",
                          one_in(monkey, 8) ? 2 : 1, point.x, point.y);
}

/* A user can press keys in the middle of a drag. */
static void drag_on_board(Monkey *monkey)
{
    static void (*const interruptions[])(Monkey *) = {
        undo_or_redo, change_mode, load_example, hint, paste, solve_position, press_key};
    GtkWidget *board = any_board(monkey);
    if (board == NULL)
        return;
    Point from = point_on_board(monkey, board), to = point_on_board(monkey, board);
    GtkGesture *drag = gesture_of(board, GTK_TYPE_GESTURE_DRAG);
    GWeakRef reference;
    g_weak_ref_init(&reference, board);
    /* A stroke edits from the moment of the press. */
    if (current_board(monkey)->stroke_item != NULL)
        allow_edit_by_widget(monkey, board);
    g_signal_emit_by_name(drag, "drag-begin", from.x, from.y);
    g_signal_emit_by_name(drag, "drag-update", (to.x - from.x) / 2, (to.y - from.y) / 2);
    if (one_in(monkey, 4)) {
        PICK(monkey, interruptions)(monkey);
        driver_handle_events();
    }
    /* A board that has gone hears no more of the drag. */
    g_autoptr(GtkWidget) remaining = g_weak_ref_get(&reference);
    g_weak_ref_clear(&reference);
    if (remaining == NULL)
        return;
    if (!gtk_widget_get_mapped(board)) {
        g_signal_emit_by_name(drag, "cancel", NULL);
        return;
    }
    allow_edit_by_widget(monkey, board);
    g_signal_emit_by_name(drag, "drag-update", to.x - from.x, to.y - from.y);
    g_signal_emit_by_name(drag, "drag-end", to.x - from.x, to.y - from.y);
}

/* However long a stroke is, it is at most one step of undo, and Escape leaves no trace of it. */
static void paint_stroke(Monkey *monkey)
{
    const Board *painted = current_board(monkey);
    if (painted->stroke_item == NULL)
        return;
    enter_mode(monkey, MODE_SETUP);
    GtkWidget *board = any_in(monkey, page_of(monkey), is_board);
    EdgSetup *setup = edg_tab_setup(driver_tab(&monkey->driver));
    if (board == NULL || monkey->opening_file || edg_setup_is_importing(setup))
        return;

    guint brushes = 0, steps = edg_setup_undo_count(setup);
    while (painted->tools[brushes].is_brush)
        brushes++;
    g_autoptr(Position) before = position_ref(edg_setup_start(setup));
    GtkGesture *drag = gesture_of(board, GTK_TYPE_GESTURE_DRAG);
    Point from = point_on_board(monkey, board), to = from;
    gboolean cancels = one_in(monkey, 4);

    allow_edit_by_widget(monkey, board);
    gtk_widget_activate_action(board, "board.tool", "u", roll(monkey, brushes));
    g_signal_emit_by_name(drag, "drag-begin", from.x, from.y);
    for (guint turns = roll(monkey, 5); turns > 0; turns--) {
        to = point_on_board(monkey, board);
        g_signal_emit_by_name(drag, "drag-update", to.x - from.x, to.y - from.y);
    }
    if (cancels)
        driver_press_at_once("Escape");
    g_signal_emit_by_name(drag, "drag-end", to.x - from.x, to.y - from.y);
    g_assert_cmpuint(edg_setup_undo_count(setup), <=, steps + !cancels);
    g_assert_true(!cancels || position_equal(edg_setup_start(setup), before));
}

static void use_tool(Monkey *monkey)
{
    enter_mode(monkey, MODE_SETUP);
    const Tool *tools = current_board(monkey)->tools;
    GtkWidget *board = any_in(monkey, page_of(monkey), is_board);
    guint count = 0;
    while (tools != NULL && tools[count].name != NULL)
        count++;
    click_board(monkey);
    if (count == 0 || board == NULL)
        return;
    const Tool *tool = &tools[roll(monkey, count)];
    log_append("%s", tool->name);
    driver_press_at_once(tool->key);
    if (driver_shows(&monkey->driver, "reply")) {
        static const char *const replies[] = {"0", "3", "12", "-4", "0.5", "1e99", "A", "<i>", ""};
        GtkWidget *reply = driver_find(&monkey->driver, "reply");
        gtk_editable_set_text(GTK_EDITABLE(reply), PICK(monkey, replies));
        g_signal_emit_by_name(reply, "activate");
    }
}

static void use_pointer(Monkey *monkey)
{
    driver_await_frame(&monkey->driver);
    GtkWidget *inspector = inspector_of(monkey);
    GtkWidget *area = inspector != NULL && !one_in(monkey, 3)
                          ? inspector
                          : any_in(monkey, page_of(monkey), is_board);
    if (area == NULL || any_in(monkey, page_of(monkey), is_open_popover) != NULL)
        return;
    Point from = random_point(monkey, area);
    log_append("%s %.0f,%.0f", G_OBJECT_TYPE_NAME(area), from.x, from.y);
    if (!is_exposed(area, from))
        return;
    allow_edit_by_widget(monkey, area);
    if (one_in(monkey, 4))
        driver_drag_on(area, from, random_point(monkey, area));
    else
        driver_click_at(area, from.x, from.y);
}

/* Files */

static GFile *random_file(Monkey *monkey)
{
    static const char *const names[] = {"a.edagari", "<b>&.edagari", "c.edagari"};
    return g_file_new_build_filename(MONKEY_FOLDER, PICK(monkey, names), NULL);
}

static void open_file(Monkey *monkey)
{
    gboolean plain = one_in(monkey, 3);
    g_autoptr(GFile) file =
        plain ? g_file_new_build_filename(MONKEY_FOLDER, "plain.txt", NULL) : random_file(monkey);
    /* A file that is not rewritten here is either missing or as it was last saved. */
    if (!one_in(monkey, 4)) {
        g_autofree char *text = plain ? random_position_text(monkey) : random_document_text(monkey);
        log_append("“%s”", text);
        simulation_write_file(g_file_peek_path(file), text);
    }
    monkey->opening_file = TRUE;
    edg_window_open_files(monkey->driver.window, &file, 1,
                          one_in(monkey, 2) ? OPEN_IN_THIS_TAB : OPEN_IN_ANY_TAB);
}

static void save_file(Monkey *monkey)
{
    g_autoptr(GFile) file = random_file(monkey);
    if (edg_setup_file(edg_tab_setup(monkey->driver.tab)) != NULL && one_in(monkey, 2))
        command(monkey, "save");
    else
        file_save_to(monkey->driver.tab, file);
}

/* Dialogs and the Recent list */

/* Returns an open dialog, or NULL if there is none. */
static AdwMessageDialog *find_dialog(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *window = windows; window != NULL; window = window->next)
        if (ADW_IS_MESSAGE_DIALOG(window->data) && gtk_widget_get_visible(window->data))
            return window->data;
    return NULL;
}

/* Clicks one of its buttons. Returns FALSE if that was the one that cancels. */
static gboolean answer_dialog(Monkey *monkey, AdwMessageDialog *dialog)
{
    GtkWidget *button = any_in(monkey, GTK_WIDGET(dialog), is_answer_button);
    gboolean accepts = !g_str_equal(gtk_button_get_label(GTK_BUTTON(button)),
                                    adw_message_dialog_get_response_label(dialog, "cancel"));
    operate(monkey, button);
    return accepts;
}

static void finish_tasks(void)
{
    while (simulation_has_tasks())
        run_workers(1);
}

static gboolean is_in_recent(EdgSetup *setup, const Draft *draft)
{
    const GPtrArray *recent = edg_setup_recent(setup);
    for (guint i = 0; i < recent->len; i++)
        if (g_str_equal(((const Draft *)recent->pdata[i])->document, draft->document))
            return TRUE;
    return FALSE;
}

/* Saves, perhaps edits, and opens the same file, which must ask before it replaces any changes. */
static void revert_to_saved(Monkey *monkey)
{
    static void (*const edits[])(Monkey *) = {drag_on_board, set_puzzle_option, type_text,
                                              shuffle_or_restart, choose_strategy};
    EdgSetup *setup = edg_tab_setup(monkey->driver.tab);
    g_autoptr(GFile) file = random_file(monkey);
    if (monkey->opening_file)
        return;

    finish_tasks();
    file_save_to(monkey->driver.tab, file);
    finish_tasks();
    g_autoptr(Draft) saved = draft_ref(edg_setup_draft(setup));
    g_assert_true(file_link_is_to(&saved->link, file) && !draft_differs_from_file(saved));
    PICK(monkey, edits)(monkey);
    driver_handle_events();
    finish_tasks();

    g_autoptr(Draft) changed = draft_ref(edg_setup_draft(setup));
    gboolean unsaved = file_link_is_to(&changed->link, file) && draft_differs_from_file(changed);
    monkey->edited_tab = monkey->driver.tab;
    edg_window_open_files(monkey->driver.window, &file, 1, OPEN_IN_THIS_TAB);
    finish_tasks();
    g_assert_cmpint(find_dialog() != NULL, ==, unsaved);

    gboolean reverts = !unsaved || answer_dialog(monkey, find_dialog());
    g_assert_cmpstr(edg_setup_draft(setup)->document, ==, (reverts ? saved : changed)->document);
    if (unsaved && reverts)
        g_assert_true(is_in_recent(setup, changed));
}

/* Chooses an item of the Recent menu. The one after the drafts clears the list. */
static void choose_in_recent_menu(Monkey *monkey, guint index)
{
    guint count = edg_setup_recent(edg_tab_setup(monkey->driver.tab))->len;
    GtkWidget *button = any_in(monkey, page_of(monkey), is_recent_button);
    if (button == NULL || !open_popover_of(monkey, button)) {
        if (index < count)
            command_with_index(monkey, "recent", index);
        else
            command(monkey, "clear-recent");
        return;
    }
    g_autoptr(GPtrArray) items = all_in(button, is_menu_item);
    g_assert_cmpuint(items->len, ==, count + 1);
    operate(monkey, items->pdata[index]);
}

static void use_recent_menu(Monkey *monkey)
{
    enter_mode(monkey, MODE_SETUP);
    driver_await_frame(&monkey->driver);
    monkey->driver.tab = driver_tab(&monkey->driver);
    EdgSetup *setup = edg_tab_setup(monkey->driver.tab);
    g_autoptr(GPtrArray) recent = g_ptr_array_ref(edg_setup_recent(setup));
    if (recent->len == 0 || find_dialog() != NULL)
        return;

    if (one_in(monkey, 4)) {
        choose_in_recent_menu(monkey, recent->len);
        g_assert_nonnull(find_dialog());
        guint left = answer_dialog(monkey, find_dialog()) ? 0 : recent->len;
        g_assert_cmpuint(edg_setup_recent(setup)->len, ==, left);
        return;
    }
    guint index = roll(monkey, recent->len);
    const Draft *chosen = recent->pdata[index];
    choose_in_recent_menu(monkey, index);
    if (chosen->stored_at != NULL)
        finish_searching(monkey);
    g_assert_cmpstr(edg_setup_draft(setup)->document, ==, chosen->document);
    g_assert_true(file_link_is_to(&chosen->link, edg_setup_file(setup)));
}

/* The window */

static void switch_tab(Monkey *monkey)
{
    edg_window_show_tab(monkey->driver.window, random_puzzle(monkey));
}

static void toggle_projector(Monkey *monkey)
{
    gtk_widget_activate_action(page_of(monkey), "win.projector", NULL);
}

static void toggle_tabs(Monkey *monkey)
{
    driver_await_frame(&monkey->driver);
    if (any_in(monkey, GTK_WIDGET(monkey->driver.window), is_open_popover) == NULL)
        gtk_widget_activate_action(page_of(monkey), "win.tabs", NULL);
}

/* Most sizes are small, because a small window is quick to paint and hard to lay out. */
static void resize(Monkey *monkey)
{
    guint room = one_in(monkey, 3) ? 3 : 1;
    int width = 460 + (int)(roll(monkey, 270) * room);
    int height = 400 + (int)(roll(monkey, 160) * room);
    log_append("%dx%d", width, height);
    gtk_window_set_default_size(GTK_WINDOW(monkey->driver.window), width, height);
    driver_await_frame(&monkey->driver);
}

/* Time */

/* Playback advances by a tenth of a second at most in each frame. */
static void watch(Monkey *monkey)
{
    do {
        simulation_pass_time(0.1);
        driver_await_frame(&monkey->driver);
    } while (one_in(monkey, 2));
}

/* This can outlast the opponent's pause, a notice and the time limits of searches. */
static void look_away(Monkey *monkey)
{
    double seconds = g_rand_double_range(monkey->random, 0, 6);
    log_append("%.1f s", seconds);
    run_workers(LONG_TURN_POLLS);
    simulation_pass_time(seconds);
    run_workers(LONG_TURN_POLLS);
}

void monkey_pause(Monkey *monkey)
{
    if (one_in(monkey, 2))
        return;
    simulation_pass_time(g_rand_double_range(monkey->random, 0, 0.1));
    run_workers(1 + roll(monkey, 8));
}

void monkey_handle_popups(Monkey *monkey)
{
    GtkWidget *popover = any_in(monkey, GTK_WIDGET(monkey->driver.window), is_open_popover);
    if (popover != NULL && (one_in(monkey, 2) || is_inside(popover, "tabs_popover")))
        gtk_popover_popdown(GTK_POPOVER(popover));
    driver_grant_full_screen(&monkey->driver, 1024, 600);
    /* An answer may let the opening of a file go on. */
    for (AdwMessageDialog *dialog; (dialog = find_dialog()) != NULL;)
        monkey->opening_file |= answer_dialog(monkey, dialog);
}

const Action monkey_actions[] = {
    {"click", click_board, 24, MAY_CHANGE},
    {"drag", drag_on_board, 16, MAY_CHANGE},
    {"key", press_key, 24, MAY_CHANGE},
    {"stroke", paint_stroke, 12, MAY_CHANGE},
    {"tool", use_tool, 8, MAY_CHANGE},
    {"pointer", use_pointer, 2, MAY_CHANGE},
    {"type", type_text, 4, MAY_CHANGE},
    {"paste", paste, 8, MAY_CHANGE},
    {"copy", copy, 2, ONLY_LOOKS},
    {"example", load_example, 6, MAY_CHANGE},
    {"shuffle or restart", shuffle_or_restart, 4, MAY_CHANGE},
    {"history", undo_or_redo, 12, MAY_CHANGE},
    {"mode", change_mode, 14, MAY_CHANGE},
    {"toggle", toggle, 8, MAY_CHANGE},
    {"command", any_command, 16, MAY_CHANGE},
    {"hint", hint, 6, MAY_CHANGE},
    {"solve", solve_position, 26, MAY_CHANGE},
    {"stop", stop, 4, MAY_CHANGE},
    {"scrub", scrub, 10, ONLY_LOOKS},
    {"transport", transport, 14, MAY_CHANGE},
    {"puzzle option", set_puzzle_option, 8, MAY_CHANGE},
    {"strategy", choose_strategy, 8, MAY_CHANGE},
    {"search option", set_search_option, 6, MAY_CHANGE},
    {"control", use_control, 20, MAY_CHANGE},
    {"menu", open_menu, 4, MAY_CHANGE},
    {"inspector", toggle_inspector, 6, ONLY_LOOKS},
    {"view", choose_view, 6, ONLY_LOOKS},
    {"view control", use_inspector, 10, MAY_CHANGE},
    {"practice", practise, 4, MAY_CHANGE},
    {"textbook", run_textbook, 4, MAY_CHANGE},
    {"restore run", restore_run, 3, MAY_CHANGE},
    {"side by side", show_side_by_side, 6, MAY_CHANGE},
    {"live", switch_live, 3, MAY_CHANGE},
    {"experiment", run_experiment, 3, MAY_CHANGE},
    {"play from here", play_from_here, 4, MAY_CHANGE},
    {"solve from here", solve_from_here, 4, MAY_CHANGE},
    {"use as start", use_as_start, 4, MAY_CHANGE},
    {"recent", use_recent_menu, 4, MAY_CHANGE},
    {"revert", revert_to_saved, 3, MAY_CHANGE},
    {"tab", switch_tab, 4, ONLY_LOOKS},
    {"open", open_file, 4, MAY_CHANGE},
    {"save", save_file, 2, MAY_CHANGE},
    {"resize", resize, 3, ONLY_LOOKS},
    {"projector", toggle_projector, 3, ONLY_LOOKS},
    {"tab list", toggle_tabs, 1, ONLY_LOOKS},
    {"watch", watch, 4, ONLY_LOOKS},
    {"look away", look_away, 6, ONLY_LOOKS},
    {0},
};
