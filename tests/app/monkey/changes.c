#include "changes.h"

#include "app/setup/setup-pane.h"
#include "controls.h"
#include "state.h"

/* Which inputs edit the start */

static gboolean command_edits(EdgTab *tab, const char *name)
{
    static const char *const edits[] = {
        "example", "paste", "recent", "use-as-start", "interpret", "use-plays-puzzle", NULL};
    if (g_str_equal(name, "undo") || g_str_equal(name, "redo") || g_str_equal(name, "shuffle"))
        return edg_tab_mode_before_watch(tab) == MODE_SETUP;
    return g_strv_contains(edits, name);
}

static gboolean widget_edits(EdgTab *tab, GtkWidget *widget)
{
    const char *action =
        GTK_IS_ACTIONABLE(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;
    if (action != NULL && g_str_has_prefix(action, "page."))
        return command_edits(tab, action + strlen("page."));
    /* A menu's items do not say what they activate. This one has Examples and Shuffle. */
    if (is_inside(widget, "puzzles"))
        return TRUE;
    if (is_inside(widget, "board"))
        return edg_tab_mode(tab) == MODE_SETUP;
    if (gtk_widget_get_ancestor(widget, EDG_TYPE_SETUP_PANE) != NULL)
        return !is_inside(widget, "search_options") && !is_inside(widget, "game_options") &&
               !is_inside(widget, "heuristic_choices");
    return is_inside(widget, "offers") || is_inside(widget, "experiments") ||
           is_inside(widget, "figures");
}

void allow_edit_by_command(Monkey *monkey, const char *name)
{
    if (command_edits(driver_tab(&monkey->driver), name))
        monkey->edited_tab = driver_tab(&monkey->driver);
}

void allow_edit_by_widget(Monkey *monkey, GtkWidget *widget)
{
    if (widget_edits(driver_tab(&monkey->driver), widget))
        monkey->edited_tab = driver_tab(&monkey->driver);
}

void allow_edit_by_key(Monkey *monkey, const char *key)
{
    static const char *const shortcuts[][2] = {
        {"<Control>z", "undo"},       {"<Control>y", "redo"},    {"<Control>v", "paste"},
        {"<Control>Return", "solve"}, {"<Control>h", "hint"},    {"<Control>p", "play-pause"},
        {"<Alt>Left", "back"},        {"<Alt>Right", "forward"}, {"<Control>1", "mode"},
        {"<Control>2", "mode"},       {"<Control>3", "mode"},    {"<Control>l", "learn"},
        {"F9", "how-it-searches"},
    };
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(monkey->driver.window));
    for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        if (g_str_equal(key, shortcuts[i][0])) {
            allow_edit_by_command(monkey, shortcuts[i][1]);
            return;
        }
    }
    if (focus != NULL)
        allow_edit_by_widget(monkey, focus);
}

/* An action may go through Set Up and leave it again, so this looks at every change. */
static gboolean check_changed_tab(G_GNUC_UNUSED GSignalInvocationHint *hint,
                                  G_GNUC_UNUSED guint count, const GValue *arguments,
                                  G_GNUC_UNUSED void *data)
{
    GObject *tab = g_value_get_object(arguments);
    const Position *start = edg_setup_start(edg_tab_setup(EDG_TAB(tab)));
    const Position *last = g_object_get_data(tab, "last-start");
    if (last != NULL && !position_equal(start, last))
        g_assert_cmpint(edg_tab_mode(EDG_TAB(tab)), ==, MODE_SETUP);
    g_object_set_data_full(tab, "last-start", position_ref(start), (GDestroyNotify)position_unref);
    return TRUE;
}

void check_starts_change_in_setup(void)
{
    g_autoptr(GTypeClass) tab_class = g_type_class_ref(EDG_TYPE_TAB);
    g_signal_add_emission_hook(g_signal_lookup("changed", EDG_TYPE_TAB), 0, check_changed_tab, NULL,
                               NULL);
}

/* Comparing with a snapshot */

typedef struct {
    EdgTab *tab;
    Position *start;
    Answer *answer;
    gboolean improving;
    guint search_count;
    /* These began in an earlier action, and may end during this one. */
    gboolean importing, arranging, may_await_practice;
} Snapshot;

static void clear_snapshot(void *data)
{
    Snapshot *snapshot = data;
    position_unref(snapshot->start);
    g_clear_pointer(&snapshot->answer, answer_unref);
}

GArray *snapshot_tabs(const Monkey *monkey)
{
    g_autoptr(GPtrArray) tabs = list_tabs(monkey->driver.window);
    GArray *snapshots = g_array_new(FALSE, FALSE, sizeof(Snapshot));

    g_array_set_clear_func(snapshots, clear_snapshot);
    for (guint i = 0; i < tabs->len; i++) {
        EdgTab *tab = tabs->pdata[i];
        const Answer *answer = edg_run_answer(edg_tab_run(tab));
        Snapshot snapshot = {
            .tab = tab,
            .start = position_ref(edg_setup_start(edg_tab_setup(tab))),
            .answer = answer != NULL ? answer_ref(answer) : NULL,
            .improving = edg_improver_is_running(edg_tab_improver(tab)),
            .search_count = edg_run_search_count(edg_tab_run(tab)),
            .importing = edg_setup_is_importing(edg_tab_setup(tab)),
            .arranging = edg_setup_is_arranging(edg_tab_setup(tab)),
            .may_await_practice =
                edg_tab_is_inspecting(tab) && edg_run_is_searching(edg_tab_run(tab)),
        };
        g_array_append_val(snapshots, snapshot);
    }
    return snapshots;
}

void check_starts_kept(const Monkey *monkey, const GArray *snapshots)
{
    for (guint i = 0; i < snapshots->len; i++) {
        const Snapshot *before = &g_array_index(snapshots, Snapshot, i);
        const Position *start = edg_setup_start(edg_tab_setup(before->tab));
        if (monkey->opening_file || before->importing || before->tab == monkey->edited_tab)
            continue;
        g_assert_true(position_equal(start, before->start));
        g_assert_true(before->arranging || position_same_layout(start, before->start));
    }
}

void check_answers_kept(const Monkey *monkey, const GArray *snapshots)
{
    for (guint i = 0; i < snapshots->len; i++) {
        const Snapshot *before = &g_array_index(snapshots, Snapshot, i);
        EdgRun *run = edg_tab_run(before->tab);
        /* Practice may be waiting to replace a solver that turns out to have no steps. */
        gboolean replaced = before->may_await_practice && edg_run_query(run) != NULL &&
                            edg_run_query(run)->strategy->pseudocode != NULL;
        if (monkey->opening_file || before->importing || before->improving || replaced)
            continue;
        g_assert_cmpuint(edg_run_search_count(run), ==, before->search_count);
        /* A new layout makes a copy of the answer. */
        g_assert_true(before->answer == NULL || before->arranging ||
                      edg_run_answer(run) == before->answer);
    }
}
