#include "changes.h"

#include "state.h"

/* Which inputs edit the start */

static gboolean command_edits(EdgTab *tab, const char *name)
{
    static const char *const edits[] = {"example", "paste",        "recent",
                                        "shuffle", "use-as-start", NULL};
    gboolean playing = edg_tab_mode(tab) == MODE_PLAY;
    if (g_str_equal(name, "undo"))
        return !(playing && play_can_undo(edg_tab_play(tab)));
    if (g_str_equal(name, "redo"))
        return !(playing && play_can_redo(edg_tab_play(tab)));
    return g_strv_contains(edits, name);
}

static gboolean is_inside(GtkWidget *widget, const char *id)
{
    while (widget != NULL &&
           g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), id) != 0)
        widget = gtk_widget_get_parent(widget);
    return widget != NULL;
}

static gboolean widget_edits(EdgTab *tab, GtkWidget *widget)
{
    const char *action =
        GTK_IS_ACTIONABLE(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;
    if (action != NULL && g_str_has_prefix(action, "page."))
        return command_edits(tab, action + strlen("page."));
    if (is_inside(widget, "board") || is_inside(widget, "field") || is_inside(widget, "edit_tools"))
        return edg_tab_mode(tab) == MODE_SETUP;
    return is_inside(widget, "examples") || is_inside(widget, "recent") ||
           is_inside(widget, "options") || is_inside(widget, "remedies");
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
        {"<Alt>Left", "back"},        {"<Alt>Right", "forward"},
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

/* Comparing with a snapshot */

typedef struct {
    EdgTab *tab;
    Position *start;
    Answer *answer;
    guint search_count;
    /* These began in an earlier action, and may end during this one. */
    gboolean importing, arranging, awaits_reply;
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
            .search_count = edg_run_search_count(edg_tab_run(tab)),
            .importing = edg_setup_is_importing(edg_tab_setup(tab)),
            .arranging = edg_setup_is_arranging(edg_tab_setup(tab)),
            .awaits_reply = play_awaits_reply(edg_tab_play(tab)),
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
        if (monkey->opening_file || before->importing || before->awaits_reply)
            continue;
        g_assert_cmpuint(edg_run_search_count(run), ==, before->search_count);
        /* A new layout makes a copy of the answer. */
        g_assert_true(before->answer == NULL || before->arranging ||
                      edg_run_answer(run) == before->answer);
    }
}
