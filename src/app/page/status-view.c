#include "app/page/status-view.h"

#include "app/a11y/announcer.h"
#include "app/widgets/binding.h"
#include "app/widgets/tone-icon.h"
#include "board/speech.h"

#include <glib/gi18n.h>

struct _EdgStatusView {
    GtkBox parent;
    EdgTab *tab;
    EdgRun *run;
    const Board *board;
    gboolean replaying;
    gboolean beside_inspector;
    GtkImage *icon;
    GtkLabel *headline;
    GtkLabel *detail;
    GtkWidget *interpretations;
    GtkBox *remedies;
    GtkProgressBar *progress;
    GtkWidget *copy;
    GtkWidget *inspect;
};

G_DEFINE_FINAL_TYPE(EdgStatusView, edg_status_view, GTK_TYPE_BOX)

/* Announces the status if it has changed, leaving out a running search's counters. */
static void announce_status(EdgStatusView *self, const Narration *status)
{
    gboolean detailed = status->detail != NULL && !edg_run_is_searching(self->run);
    g_autoptr(GString) speech = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit(detailed ? status->detail : "", "\n", -1);

    speech_say(speech, "%s", status->headline);
    for (char **line = lines; *line != NULL; line++)
        speech_say(speech, "%s", *line);
    if (g_strcmp0(speech->str, g_object_get_data(G_OBJECT(self), "announced")) == 0)
        return;
    g_object_set_data_full(G_OBJECT(self), "announced", g_strdup(speech->str), g_free);
    announce(GTK_WIDGET(self), speech->str);
}

static void show_status(EdgStatusView *self)
{
    g_auto(Narration) status = narrate_status(self->tab);
    gboolean editing = edg_tab_mode(self->tab) == MODE_SETUP;
    const char *help = _(editing ? self->board->edit_help : self->board->play_help);

    gtk_label_set_text(self->headline, status.headline);
    gtk_label_set_text(self->detail, status.detail != NULL ? status.detail : help);
    announce_status(self, &status);
    tone_icon_update(self->icon, status.tone);
    gtk_progress_bar_set_fraction(self->progress, MIN(1, edg_run_share_done(self->run)));
    gtk_widget_set_visible(GTK_WIDGET(self->progress), edg_run_share_done(self->run) > 0);
    self->replaying = edg_run_shows_move(self->run);
}

static void playback_changed(EdgStatusView *self)
{
    if (self->replaying != edg_run_shows_move(self->run))
        show_status(self);
}

static void remedy_clicked(EdgStatusView *self, GObject *button)
{
    g_autoptr(Position) position = position_ref(g_object_get_data(button, "position"));
    edg_setup_edit(edg_tab_setup(self->tab), position);
}

static GtkWidget *kept_run_button_new(EdgRun *run, guint index)
{
    /* Translators: %s is a strategy. */
    g_autofree char *label =
        g_strdup_printf(_("Back to “%s”"), _(edg_run_answer(run)->result.strategy->name));
    GtkWidget *button = gtk_button_new_with_label(label);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "page.kept-run");
    return button;
}

static void offer_interpretations(EdgStatusView *self)
{
    const ReadReport *report = narrated_report(self->tab);
    g_autoptr(GString) warnings = g_string_new(NULL);

    for (GtkWidget *old; (old = gtk_widget_get_first_child(self->interpretations)) != NULL;)
        gtk_widget_unparent(old);
    for (guint i = 0; report != NULL && i < report->interpretations->len; i++) {
        GtkWidget *button = gtk_button_new_with_label(
            g_array_index(report->interpretations, Interpretation, i).label);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", i);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "page.interpret");
        gtk_widget_set_parent(button, self->interpretations);
    }
    gtk_widget_set_visible(self->interpretations,
                           report != NULL && report->interpretations->len > 0);
    for (guint i = 0; report != NULL && i < report->warnings->len; i++)
        g_string_append_printf(warnings, "%s%s", i > 0 ? "\n" : "",
                               (char *)report->warnings->pdata[i]);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->detail), warnings->len > 0 ? warnings->str : NULL);
}

static void offer_remedies(EdgStatusView *self)
{
    const GPtrArray *remedies = edg_run_diagnosis(self->run)->remedies;
    const GPtrArray *kept = edg_tab_kept_runs(self->tab);
    /* A remedy changes the start, so it must not be made from a played position. */
    guint count = edg_tab_position(self->tab) == edg_setup_start(edg_tab_setup(self->tab))
                      ? remedies->len
                      : 0;
    box_remove_all(self->remedies);
    for (guint i = 0; i < count; i++) {
        const Remedy *remedy = remedies->pdata[i];
        GtkWidget *button = gtk_button_new_with_label(remedy->label);
        g_object_set_data_full(G_OBJECT(button), "position", position_ref(remedy->position),
                               (GDestroyNotify)position_unref);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(remedy_clicked), self);
        gtk_box_append(self->remedies, button);
    }
    for (guint i = 0; i < kept->len; i++)
        gtk_box_append(self->remedies, kept_run_button_new(kept->pdata[i], i));
    gtk_widget_set_visible(GTK_WIDGET(self->remedies), count + kept->len > 0);
}

static void refresh(EdgStatusView *self)
{
    const Answer *answer = edg_run_answer(self->run);
    show_status(self);
    offer_remedies(self);
    offer_interpretations(self);
    gtk_widget_set_visible(self->copy, answer != NULL && !self->beside_inspector &&
                                           answer_is_solved(answer) && answer_length(answer) > 0);
    gtk_widget_set_visible(self->inspect, answer != NULL && !self->beside_inspector);
}

void edg_status_view_set_beside_inspector(EdgStatusView *self, gboolean beside)
{
    self->beside_inspector = beside;
    refresh(self);
}

void edg_status_view_bind(EdgStatusView *self, EdgTab *tab, const Board *board)
{
    self->tab = tab;
    self->run = edg_tab_run(tab);
    self->board = board;
    FOLLOW(tab, "changed", refresh, self);
    FOLLOW(self->run, "progress", show_status, self);
    FOLLOW(tab, "played", playback_changed, self);
    refresh(self);
}

static void edg_status_view_class_init(EdgStatusViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("status-view"));
    BIND_CHILDREN(widget, EdgStatusView, icon, headline, detail, interpretations, remedies,
                  progress, copy, inspect);
}

static void edg_status_view_init(EdgStatusView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
