#include "app/page/page-actions.h"

#include "app/export/export-dialog.h"
#include "app/files/file-save.h"
#include "app/help/training-window.h"
#include "app/page/note-dialog.h"
#include "app/page/position-paste.h"
#include "app/page/solution-copy.h"
#include "app/widgets/binding.h"
#include "app/widgets/question-dialog.h"
#include "model/tab/next-puzzle.h"
#include "model/tab/transfer.h"

#include <glib/gi18n.h>

static gboolean can_shuffle(EdgTab *tab)
{
    return edg_tab_mode_before_watch(tab) == MODE_PLAY || edg_tab_puzzle(tab)->shuffle != NULL;
}

static gboolean can_solve(EdgTab *tab)
{
    return edg_tab_can_solve(tab) &&
           !(edg_tab_mode(tab) == MODE_PLAY && position_is_goal(edg_tab_position(tab)));
}

static gboolean can_restart(EdgTab *tab)
{
    return play_can_restart(edg_tab_play(tab));
}

static gboolean has_choices(EdgTab *tab)
{
    const Answer *answer = edg_run_answer(edg_tab_run(tab));
    return answer != NULL && answer_choices(answer) > 1;
}

static gboolean has_solution(EdgTab *tab)
{
    const Answer *answer = edg_run_answer(edg_tab_run(tab));
    return answer != NULL && answer_is_solved(answer) && answer_length(answer) > 0;
}

static gboolean has_timeline(EdgTab *tab)
{
    return !playback_is_empty(edg_run_playback(run_set_leader(edg_tab_runs(tab)))) &&
           edg_run_practice(edg_tab_run(tab)) == NULL;
}

static gboolean lacks_steps(EdgTab *tab)
{
    return edg_run_stepless_solver(edg_tab_run(tab)) != NULL;
}

static void shuffle(EdgTab *tab)
{
    if (edg_tab_mode_before_watch(tab) == MODE_PLAY)
        next_puzzle_begin(tab);
    else
        edg_setup_shuffle(edg_tab_setup(tab));
}

static void set_up(EdgTab *tab)
{
    edg_tab_set_mode(tab, MODE_SETUP);
}

static void edit_live(EdgTab *tab)
{
    edg_tab_set_live(tab, TRUE);
    set_up(tab);
}

static void toggle_mode(EdgTab *tab)
{
    edg_tab_set_mode(tab, edg_tab_mode(tab) == MODE_SETUP ? MODE_PLAY : MODE_SETUP);
}

static gboolean has_replaced_run(EdgTab *tab)
{
    return run_set_replaced(edg_tab_runs(tab)) != NULL;
}

static void open_inspector(EdgTab *tab)
{
    edg_tab_set_inspecting(tab, TRUE);
    edg_tab_set_mode(tab, MODE_WATCH);
}

/* With the inspector open, the solution can be followed through its views. */
static void toggle_timeline(EdgTab *tab)
{
    gboolean search = edg_run_timeline(edg_tab_run(tab)) == TIMELINE_SEARCH;
    if (edg_tab_shows_inspector(tab))
        edg_run_set_timeline(edg_tab_run(tab), search ? TIMELINE_SOLUTION : TIMELINE_SEARCH);
    else
        open_inspector(tab);
}

static void keep_for_comparison(EdgTab *tab)
{
    edg_tab_keep_for_comparison(tab);
    edg_tab_notify(tab, _("Kept. Choose another strategy or other options, then press Solve."));
}

static void close_side_by_side(EdgTab *tab)
{
    run_set_drop_second(edg_tab_runs(tab));
}

static gboolean can_keep_looking(EdgTab *tab)
{
    return edg_tab_mode(tab) == MODE_WATCH &&
           edg_improver_can_start(edg_tab_improver(tab), IMPROVE_LENGTH);
}

static void keep_looking(EdgTab *tab)
{
    edg_improver_start(edg_tab_improver(tab), IMPROVE_LENGTH);
}

static gboolean can_prove(EdgTab *tab)
{
    return edg_tab_mode(tab) == MODE_WATCH &&
           edg_improver_can_start(edg_tab_improver(tab), IMPROVE_PROOF);
}

static void prove(EdgTab *tab)
{
    edg_improver_start(edg_tab_improver(tab), IMPROVE_PROOF);
}

static gboolean is_looking(EdgTab *tab)
{
    return edg_improver_is_running(edg_tab_improver(tab));
}

static void stop_looking(EdgTab *tab)
{
    edg_improver_stop(edg_tab_improver(tab));
}

static void go_to_end(EdgRun *run, int direction)
{
    edg_run_seek(run, direction < 0 ? 0 : G_MAXUINT);
}

static void copy_position(GtkWidget *page, EdgTab *tab)
{
    g_autofree char *text = edg_tab_puzzle(tab)->notation.format(edg_tab_shown_position(tab));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(page), text);
    edg_tab_notify(tab, _("Position copied"));
}

static gboolean can_train(EdgTab *tab)
{
    return puzzle_trainer(edg_tab_puzzle(tab)) != NULL;
}

static void show_training(GtkWidget *page, EdgTab *tab)
{
    training_window_show(page, puzzle_trainer(edg_tab_puzzle(tab)));
}

static void clear_recent(G_GNUC_UNUSED guint choice, void *setup)
{
    g_autoptr(GPtrArray) empty = recent_list_new();
    edg_setup_set_recent(setup, empty);
}

static void ask_to_clear_recent(GtkWidget *page, EdgTab *tab)
{
    DialogText text = {_("Clear the Recent List?"),
                       _("The unsaved work in this tab’s list will be lost."),
                       (const char *[]){_("Clear the List"), NULL}, _("Cancel")};
    question_dialog_show(page, &text, clear_recent, edg_tab_setup(tab), NULL);
}

/* An action without a parameter. Exactly one of the first four functions is set. */
typedef struct {
    const char *name;
    void (*on_tab)(EdgTab *tab);
    void (*on_run)(EdgRun *run);
    void (*on_page)(GtkWidget *page, EdgTab *tab);
    void (*move)(EdgRun *run, int by);
    int by;
    gboolean (*is_enabled)(EdgTab *tab); /* NULL: always. */
    gboolean focuses_board;              /* This lets the arrow keys play at once. */
    /* With invalid text in the field, a result for the board would seem to be for the text. */
    gboolean needs_valid_text;
} Command;

static const Command commands[] = {
    {"save", .on_page = file_save, .needs_valid_text = TRUE},
    {"save-as", .on_page = file_save_as, .needs_valid_text = TRUE},
    {"note", .on_page = note_dialog_show},
    {"export", .on_page = export_dialog_show},
    {"training", .on_page = show_training, .is_enabled = can_train},
    {"paste", .on_page = position_paste},
    {"copy-position", .on_page = copy_position},
    {"copy-solution", .on_page = solution_copy, .is_enabled = has_solution},
    {"clear-recent", .on_page = ask_to_clear_recent},
    {"undo", edg_tab_undo, .is_enabled = edg_tab_can_undo},
    {"redo", edg_tab_redo, .is_enabled = edg_tab_can_redo},
    {"toggle-mode", toggle_mode, .focuses_board = TRUE},
    {"shuffle", shuffle, .is_enabled = can_shuffle},
    {"restart", edg_tab_restart, .is_enabled = can_restart, .focuses_board = TRUE},
    {"new-game", next_puzzle_begin, .focuses_board = TRUE},
    {"play-from-here", transfer_play_from_here, .is_enabled = transfer_can_play_from_here,
     .focuses_board = TRUE},
    {"use-as-start", transfer_use_as_start, .is_enabled = transfer_can_use_as_start,
     .focuses_board = TRUE},
    {"use-plays-puzzle", transfer_use_plays_puzzle, .is_enabled = transfer_play_has_own_puzzle,
     .focuses_board = TRUE},
    {"set-up", set_up, .focuses_board = TRUE},
    {"edit-live", edit_live, .is_enabled = edg_tab_can_be_live, .focuses_board = TRUE},
    {"hint", edg_tab_hint, .is_enabled = edg_tab_can_hint},
    {"solve", edg_tab_solve, .is_enabled = can_solve, .focuses_board = TRUE,
     .needs_valid_text = TRUE},
    {"run-textbook", edg_tab_run_textbook, .is_enabled = lacks_steps},
    {"stop", edg_tab_stop, .is_enabled = edg_tab_can_stop},
    {"keep-looking", keep_looking, .is_enabled = can_keep_looking, .focuses_board = TRUE},
    {"prove", prove, .is_enabled = can_prove, .focuses_board = TRUE},
    {"stop-looking", stop_looking, .is_enabled = is_looking, .focuses_board = TRUE},
    {"restore-run", edg_tab_restore_replaced_run, .is_enabled = has_replaced_run},
    {"keep-for-comparison", keep_for_comparison, .is_enabled = edg_tab_can_keep_for_comparison},
    {"close-side-by-side", close_side_by_side, .is_enabled = edg_tab_is_side_by_side},
    {"start-practice", edg_tab_practise, .is_enabled = edg_tab_can_solve, .needs_valid_text = TRUE},
    {"toggle-timeline", .on_tab = toggle_timeline, .needs_valid_text = TRUE},
    {"first", .move = go_to_end, .by = -1, .is_enabled = has_timeline},
    {"back", .move = edg_run_step, .by = -1, .is_enabled = has_timeline},
    {"play-pause", .on_run = edg_run_toggle_playback, .is_enabled = has_timeline},
    {"forward", .move = edg_run_step, .by = 1, .is_enabled = has_timeline},
    {"last", .move = go_to_end, .by = 1, .is_enabled = has_timeline},
    {"previous-solution", .move = edg_run_browse, .by = -1, .is_enabled = has_choices},
    {"next-solution", .move = edg_run_browse, .by = 1, .is_enabled = has_choices},
};

static void focus_board(const PageParts *parts)
{
    if (gtk_widget_get_mapped(parts->board))
        gtk_widget_grab_focus(parts->board);
}

static gboolean refuse_invalid_text(const PageParts *parts)
{
    if (!edg_side_pane_focus_invalid_text(parts->side_pane))
        return FALSE;
    edg_tab_notify(parts->tab,
                   _("Correct the position first, or press Escape to go back to the board’s"));
    return TRUE;
}

/* The solutions to browse are the main run's, but the leading run has the timeline. */
static void drive_playback(const Command *command, EdgTab *tab)
{
    if (edg_tab_mode(tab) != MODE_WATCH)
        edg_tab_set_mode(tab, MODE_WATCH);
    EdgRun *run =
        command->move == edg_run_browse ? edg_tab_run(tab) : run_set_leader(edg_tab_runs(tab));
    if (!command->is_enabled(tab))
        return;
    if (command->move != NULL)
        command->move(run, command->by);
    else
        command->on_run(run);
}

static void run_command(GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, PageParts *parts)
{
    const Command *command = g_object_get_data(G_OBJECT(action), "command");
    gboolean goes_to_watch = command->on_page == NULL && command->on_tab == NULL;
    if ((command->needs_valid_text || goes_to_watch) && refuse_invalid_text(parts))
        return;
    if (command->on_page != NULL)
        command->on_page(parts->page, parts->tab);
    else if (command->on_tab != NULL)
        command->on_tab(parts->tab);
    else
        drive_playback(command, parts->tab);
    if (command->focuses_board)
        focus_board(parts);
}

static const char *const mode_names[MODES] = {"setup", "play", "watch"};

static void choose_mode(G_GNUC_UNUSED GSimpleAction *action, GVariant *name, void *data)
{
    const PageParts *parts = data;
    Mode mode = MODE_WATCH;
    while (mode > MODE_SETUP && !g_str_equal(g_variant_get_string(name, NULL), mode_names[mode]))
        mode--;
    if (mode == MODE_WATCH && refuse_invalid_text(parts))
        return;
    edg_tab_set_mode(parts->tab, mode);
    if (edg_tab_mode(parts->tab) != mode && edg_tab_verdict(parts->tab) == VERDICT_ILLEGAL)
        edg_tab_notify(parts->tab, edg_tab_diagnosis(parts->tab)->reason);
    focus_board(parts);
}

/* The search plays as the inspector opens, unless the user has already moved along it. */
static void switch_inspector(G_GNUC_UNUSED GSimpleAction *action, GVariant *on, void *data)
{
    const PageParts *parts = data;
    EdgTab *tab = parts->tab;
    if (!g_variant_get_boolean(on)) {
        edg_tab_set_inspecting(tab, FALSE);
        return;
    }
    if (refuse_invalid_text(parts))
        return;
    open_inspector(tab);
    EdgRun *leader = run_set_leader(edg_tab_runs(tab));
    if (edg_run_timeline(leader) == TIMELINE_SEARCH && edg_run_playback(leader)->cursor == 0)
        edg_run_toggle_playback(leader);
}

static void follow_solution(G_GNUC_UNUSED GSimpleAction *action, GVariant *on, void *data)
{
    const PageParts *parts = data;
    edg_run_set_timeline(edg_tab_run(parts->tab),
                         g_variant_get_boolean(on) ? TIMELINE_SOLUTION : TIMELINE_SEARCH);
}

static void toggle_learn(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                         void *data)
{
    const PageParts *parts = data;
    EdgTab *tab = parts->tab;
    gboolean is_covered = edg_tab_shows_inspector(tab) || edg_tab_is_side_by_side(tab);
    if (edg_tab_is_side_by_side(tab))
        edg_tab_set_mode(tab, MODE_SETUP);
    else if (is_covered)
        edg_tab_set_inspecting(tab, FALSE);
    edg_side_pane_set_learning(parts->side_pane,
                               is_covered || !edg_side_pane_is_learning(parts->side_pane));
}

static void switch_live(G_GNUC_UNUSED GSimpleAction *action, GVariant *on, void *data)
{
    const PageParts *parts = data;
    edg_tab_set_live(parts->tab, g_variant_get_boolean(on));
}

static void switch_practice(G_GNUC_UNUSED GSimpleAction *action, GVariant *on, void *data)
{
    const PageParts *parts = data;
    if (g_variant_get_boolean(on))
        edg_tab_practise(parts->tab);
    else
        edg_run_set_practising(edg_tab_run(parts->tab), FALSE);
}

static void load_example(G_GNUC_UNUSED GSimpleAction *action, GVariant *index, void *data)
{
    const PageParts *parts = data;
    const Example *examples = edg_tab_puzzle(parts->tab)->examples;
    edg_setup_load_example(edg_tab_setup(parts->tab), &examples[g_variant_get_uint32(index)]);
    focus_board(parts);
}

/* The list may have changed while its menu was open. */
static void *item_at(const GPtrArray *list, GVariant *index)
{
    return g_variant_get_uint32(index) < list->len ? list->pdata[g_variant_get_uint32(index)]
                                                   : NULL;
}

static void open_recent(G_GNUC_UNUSED GSimpleAction *action, GVariant *index, void *data)
{
    const PageParts *parts = data;
    EdgSetup *setup = edg_tab_setup(parts->tab);
    const Draft *draft = item_at(edg_setup_recent(setup), index);
    g_autoptr(GError) error = NULL;

    if (draft != NULL && !edg_setup_open_draft(setup, draft, &error))
        edg_tab_notify(parts->tab, error->message);
    focus_board(parts);
}

static void interpret(G_GNUC_UNUSED GSimpleAction *action, GVariant *index, void *data)
{
    const PageParts *parts = data;
    EdgSetup *setup = edg_tab_setup(parts->tab);
    const ReadReport *report = edg_setup_report(setup);
    g_autoptr(GError) error = NULL;

    focus_board(parts);
    if (report != NULL && g_variant_get_uint32(index) < report->interpretations->len &&
        !edg_setup_reinterpret(setup, g_variant_get_uint32(index), &error) &&
        ambiguity_report(error) == NULL)
        edg_tab_notify(parts->tab, error->message);
}

static GSimpleAction *lookup(GActionMap *actions, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name));
}

static void set_toggle(GActionMap *actions, const char *name, gboolean on)
{
    g_simple_action_set_state(lookup(actions, name), g_variant_new_boolean(on));
}

static void refresh(GActionMap *actions, EdgTab *tab)
{
    EdgRun *run = edg_tab_run(tab);
    g_simple_action_set_state(lookup(actions, "mode"),
                              g_variant_new_string(mode_names[edg_tab_mode(tab)]));
    set_toggle(actions, "how-it-searches", edg_tab_shows_inspector(tab));
    set_toggle(actions, "follow-solution", edg_run_timeline(run) == TIMELINE_SOLUTION);
    set_toggle(actions, "live", edg_tab_is_live(tab));
    set_toggle(actions, "practice", edg_run_practice(run) != NULL);
    g_simple_action_set_enabled(lookup(actions, "practice"), edg_run_recording(run) != NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        g_simple_action_set_enabled(lookup(actions, commands[i].name),
                                    commands[i].is_enabled == NULL || commands[i].is_enabled(tab));
}

GActionGroup *page_actions_new(const PageParts *parts)
{
    static const GActionEntry entries[] = {
        {.name = "mode", .activate = choose_mode, .parameter_type = "s", .state = "'setup'"},
        {.name = "how-it-searches", .change_state = switch_inspector, .state = "false"},
        {.name = "follow-solution", .change_state = follow_solution, .state = "true"},
        {.name = "live", .change_state = switch_live, .state = "false"},
        {.name = "learn", .activate = toggle_learn},
        {.name = "practice", .change_state = switch_practice, .state = "false"},
        {.name = "example", .activate = load_example, .parameter_type = "u"},
        {.name = "recent", .activate = open_recent, .parameter_type = "u"},
        {.name = "interpret", .activate = interpret, .parameter_type = "u"},
    };
    GActionMap *actions = G_ACTION_MAP(g_simple_action_group_new());
    PageParts *own = g_memdup2(parts, sizeof *parts);

    g_object_set_data_full(G_OBJECT(actions), "parts", own, g_free);
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), own);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(commands[i].name, NULL);
        g_object_set_data(G_OBJECT(action), "command", (Command *)&commands[i]);
        g_signal_connect(action, "activate", G_CALLBACK(run_command), own);
        g_action_map_add_action(actions, G_ACTION(action));
    }
    FOLLOW(parts->tab, "changed", refresh, actions);
    refresh(actions, parts->tab);
    return G_ACTION_GROUP(actions);
}
