#include "app/page/page-actions.h"

#include "app/export/export-dialog.h"
#include "app/files/file-save.h"
#include "app/page/note-dialog.h"
#include "app/page/position-paste.h"
#include "app/widgets/binding.h"
#include "puzzle/wording/transcript.h"

#include <glib/gi18n.h>

static gboolean can_undo(EdgWorkbench *workbench)
{
    return history_can_undo(edg_workbench_history(workbench));
}

static gboolean can_redo(EdgWorkbench *workbench)
{
    return history_can_redo(edg_workbench_history(workbench));
}

static gboolean can_shuffle(EdgWorkbench *workbench)
{
    return edg_workbench_puzzle(workbench)->shuffle != NULL;
}

static gboolean can_restart(EdgWorkbench *workbench)
{
    return history_now(edg_workbench_history(workbench))->moves > 0;
}

static gboolean has_choices(EdgWorkbench *workbench)
{
    const Answer *answer = edg_workbench_answer(workbench);
    return answer != NULL && answer_choices(answer) > 1;
}

static gboolean has_solution(EdgWorkbench *workbench)
{
    return edg_workbench_playback(workbench)->length > 0 &&
           answer_is_solved(edg_workbench_answer(workbench));
}

static void browse_back(EdgWorkbench *workbench)
{
    edg_workbench_browse(workbench, -1);
}

static void browse_on(EdgWorkbench *workbench)
{
    edg_workbench_browse(workbench, 1);
}

static void toggle_mode(EdgWorkbench *workbench)
{
    edg_workbench_set_mode(workbench,
                           edg_workbench_mode(workbench) == MODE_EDIT ? MODE_PLAY : MODE_EDIT);
}

static void toggle_timeline(EdgInspection *inspection)
{
    gboolean search = edg_inspection_timeline(inspection) == TIMELINE_SEARCH;
    edg_inspection_set_timeline(inspection, search ? TIMELINE_SOLUTION : TIMELINE_SEARCH);
}

static void go_first(EdgInspection *inspection)
{
    edg_inspection_seek(inspection, 0);
}

static void go_back(EdgInspection *inspection)
{
    edg_inspection_step(inspection, -1);
}

static void go_forward(EdgInspection *inspection)
{
    edg_inspection_step(inspection, 1);
}

static void go_last(EdgInspection *inspection)
{
    edg_inspection_seek(inspection, G_MAXUINT);
}

static void copy(EdgPage *page, const char *text, const char *message)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(page)), text);
    edg_page_notify(page, message);
}

static void copy_position(EdgPage *page)
{
    const Position *position = edg_workbench_position(edg_page_workbench(page));
    g_autofree char *text = position_puzzle(position)->notation.format(position);
    copy(page, text, _("Position copied"));
}

static void copy_solution(EdgPage *page)
{
    g_autofree char *text = transcript_solution(edg_workbench_answer(edg_page_workbench(page)));
    copy(page, text, _("Solution copied"));
}

/* An action without a parameter. It acts on the workbench, the inspection or the page. */
typedef struct {
    const char *name;
    void (*on_workbench)(EdgWorkbench *workbench);
    void (*on_inspection)(EdgInspection *inspection);
    void (*on_page)(EdgPage *page);
    gboolean (*is_enabled)(EdgWorkbench *workbench); /* NULL: always. */
    gboolean needs_timeline;
    gboolean focuses_board; /* So that the arrow keys play at once. */
} Command;

static const Command commands[] = {
    {"save", .on_page = page_save},
    {"save-as", .on_page = page_save_as},
    {"note", .on_page = page_edit_note},
    {"export", .on_page = page_export},
    {"paste", .on_page = page_paste},
    {"copy-position", .on_page = copy_position},
    {"copy-solution", .on_page = copy_solution, .is_enabled = has_solution},
    {"undo", edg_workbench_undo, .is_enabled = can_undo},
    {"redo", edg_workbench_redo, .is_enabled = can_redo},
    {"toggle-mode", toggle_mode, .focuses_board = TRUE},
    {"shuffle", edg_workbench_shuffle, .is_enabled = can_shuffle},
    {"restart", edg_workbench_restart, .is_enabled = can_restart, .focuses_board = TRUE},
    {"hint", edg_workbench_hint, .is_enabled = edg_workbench_can_hint},
    {"solve", .on_page = edg_page_solve, .is_enabled = edg_workbench_can_solve},
    {"stop", edg_workbench_stop, .is_enabled = edg_workbench_can_stop},
    {"toggle-timeline", .on_inspection = toggle_timeline},
    {"first", .on_inspection = go_first, .needs_timeline = TRUE},
    {"back", .on_inspection = go_back, .needs_timeline = TRUE},
    {"play-pause", .on_inspection = edg_inspection_toggle_playback, .needs_timeline = TRUE},
    {"forward", .on_inspection = go_forward, .needs_timeline = TRUE},
    {"last", .on_inspection = go_last, .needs_timeline = TRUE},
    {"previous-solution", browse_back, .is_enabled = has_choices},
    {"next-solution", browse_on, .is_enabled = has_choices},
};

static void run_command(GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, EdgPage *page)
{
    const Command *command = g_object_get_data(G_OBJECT(action), "command");
    if (command->focuses_board)
        edg_page_focus_board(page);
    if (command->on_page != NULL)
        command->on_page(page);
    else if (command->on_inspection != NULL)
        command->on_inspection(edg_page_inspection(page));
    else
        command->on_workbench(edg_page_workbench(page));
}

static void choose_mode(G_GNUC_UNUSED GSimpleAction *action, GVariant *name, void *page)
{
    gboolean edit = g_str_equal(g_variant_get_string(name, NULL), "edit");
    edg_workbench_set_mode(edg_page_workbench(page), edit ? MODE_EDIT : MODE_PLAY);
    edg_page_focus_board(page);
}

static void choose_timeline(G_GNUC_UNUSED GSimpleAction *action, GVariant *name, void *page)
{
    gboolean search = g_str_equal(g_variant_get_string(name, NULL), "search");
    edg_inspection_set_timeline(edg_page_inspection(page),
                                search ? TIMELINE_SEARCH : TIMELINE_SOLUTION);
}

static void switch_practice(G_GNUC_UNUSED GSimpleAction *action, GVariant *on, void *page)
{
    edg_inspection_set_practising(edg_page_inspection(page), g_variant_get_boolean(on));
}

static void load_example(G_GNUC_UNUSED GSimpleAction *action, GVariant *index, void *page)
{
    EdgWorkbench *workbench = edg_page_workbench(page);
    const Example *examples = edg_workbench_puzzle(workbench)->examples;
    edg_workbench_load_example(workbench, &examples[g_variant_get_uint32(index)]);
    edg_page_focus_board(page);
}

static GSimpleAction *lookup(GActionMap *actions, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name));
}

static gboolean is_enabled(const Command *command, EdgInspection *inspection)
{
    if (command->needs_timeline)
        return edg_inspection_playback(inspection)->length > 0 &&
               edg_inspection_practice(inspection) == NULL;
    return command->is_enabled == NULL || command->is_enabled(edg_inspection_workbench(inspection));
}

static void refresh(GActionMap *actions, EdgInspection *inspection)
{
    gboolean editing = edg_workbench_mode(edg_inspection_workbench(inspection)) == MODE_EDIT;
    gboolean search = edg_inspection_timeline(inspection) == TIMELINE_SEARCH;
    g_simple_action_set_state(lookup(actions, "mode"),
                              g_variant_new_string(editing ? "edit" : "play"));
    g_simple_action_set_state(lookup(actions, "timeline"),
                              g_variant_new_string(search ? "search" : "solution"));
    g_simple_action_set_state(lookup(actions, "practice"),
                              g_variant_new_boolean(edg_inspection_practice(inspection) != NULL));
    g_simple_action_set_enabled(lookup(actions, "practice"),
                                edg_inspection_can_practise(inspection));
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        g_simple_action_set_enabled(lookup(actions, commands[i].name),
                                    is_enabled(&commands[i], inspection));
}

GActionGroup *page_actions_new(EdgPage *page)
{
    static const GActionEntry entries[] = {
        {.name = "mode", .activate = choose_mode, .parameter_type = "s", .state = "'edit'"},
        {.name = "timeline",
         .activate = choose_timeline,
         .parameter_type = "s",
         .state = "'solution'"},
        {.name = "practice", .change_state = switch_practice, .state = "false"},
        {.name = "example", .activate = load_example, .parameter_type = "u"},
    };
    GActionMap *actions = G_ACTION_MAP(g_simple_action_group_new());

    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), page);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(commands[i].name, NULL);
        g_object_set_data(G_OBJECT(action), "command", (Command *)&commands[i]);
        g_signal_connect_object(action, "activate", G_CALLBACK(run_command), page, 0);
        g_action_map_add_action(actions, G_ACTION(action));
    }
    FOLLOW(edg_page_inspection(page), "changed", refresh, actions);
    refresh(actions, edg_page_inspection(page));
    return G_ACTION_GROUP(actions);
}
