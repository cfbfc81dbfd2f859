#include "app/page/step-strip.h"

#include "app/a11y/announcer.h"
#include "app/a11y/naming.h"
#include "app/widgets/binding.h"
#include "app/widgets/live-label.h"
#include "app/widgets/position-picture.h"
#include "app/widgets/tone-icon.h"
#include "model/tab/narration.h"
#include "puzzle/wording/transcript.h"

#include <glib/gi18n.h>

#define MIN_RESPONSE_WIDTH 72
#define MAX_PICTURE_WIDTH 84
#define MAX_PICTURE_HEIGHT 46
#define MAX_LABEL_CHARS 26

struct _EdgStepStrip {
    GtkBox parent;
    EdgRun *run;
    const Board *board;
    gboolean needs_announcing; /* The sentence has yet to be announced. */

    EdgLiveLabel *sentence;
    EdgLiveLabel *note;
    GtkImage *verdict_icon;
    GtkLabel *score;
    GtkButton *textbook;
    GtkWidget *choices;
    GtkBox *candidates;
};

G_DEFINE_FINAL_TYPE(EdgStepStrip, edg_step_strip, GTK_TYPE_BOX)

static void refresh(EdgStepStrip *self)
{
    gboolean shown = edg_run_timeline(self->run) == TIMELINE_SEARCH;
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    if (!shown)
        return;
    g_auto(Narration) step = narrate_step(self->run);
    self->needs_announcing |= g_strcmp0(step.headline, edg_live_label_text(self->sentence)) != 0;
    edg_live_label_set_text(self->sentence, step.headline);
    edg_live_label_set_text(self->note, step.detail);
    tone_icon_update(self->verdict_icon, step.tone);
}

static void announce_when_stopped(EdgStepStrip *self)
{
    if (!self->needs_announcing || playback_is_moving(edg_run_playback(self->run)))
        return;
    self->needs_announcing = FALSE;
    announce(GTK_WIDGET(self), edg_live_label_text(self->sentence));
}

static void candidate_clicked(EdgStepStrip *self, GtkWidget *button)
{
    edg_run_choose_candidate(self->run, widget_index(button));
}

static guint count_choices(const Practice *practice)
{
    if (practice != NULL && practice->quiz != NULL)
        return practice->quiz->responses->len;
    return practice != NULL && practice->question != NULL ? practice->question->candidates->len : 0;
}

static GtkWidget *candidate_button_new(const Board *board, const Recording *recording,
                                       const Candidate *candidate)
{
    g_autofree char *state = transcript_state(candidate->position);
    g_autofree char *facts = question_describe(recording, candidate);
    g_autofree char *name = g_strjoin("\n", state, facts, NULL);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", row, "tooltip-text", state, NULL);

    if (question_shows_pictures(recording))
        gtk_box_append(GTK_BOX(row),
                       position_picture_new(
                           board, candidate->position, MARK_FRONTIER, MAX_PICTURE_WIDTH,
                           MIN(MAX_PICTURE_HEIGHT, board->thumbnail(candidate->position).height)));
    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "label", facts, "wrap", TRUE,
                                              "max-width-chars", MAX_LABEL_CHARS, NULL));
    gtk_widget_add_css_class(button, "candidate");
    name_control(button, name);
    return button;
}

static GtkWidget *choice_new(EdgStepStrip *self, const Practice *practice, guint index)
{
    if (practice->quiz != NULL)
        return g_object_new(GTK_TYPE_BUTTON, "label", quiz_response(practice->quiz, index)->words,
                            "width-request", MIN_RESPONSE_WIDTH, NULL);
    return candidate_button_new(self->board, practice->recording,
                                question_candidate(practice->question, index));
}

static void offer_candidates(EdgStepStrip *self, const Practice *practice)
{
    guint count = count_choices(practice);
    gboolean takes_focus = !gtk_widget_get_visible(self->choices) ||
                           gtk_widget_get_focus_child(GTK_WIDGET(self->candidates)) != NULL;

    /* Otherwise an extra Enter would press the next button and end Practice too soon. */
    if (count == 0 && gtk_widget_get_focus_child(GTK_WIDGET(self->candidates)) != NULL)
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    box_remove_all(self->candidates);
    gtk_widget_set_visible(self->choices, count > 0);
    for (guint i = 0; i < count; i++) {
        GtkWidget *button = choice_new(self, practice, i);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(candidate_clicked), self);
        gtk_widget_set_sensitive(button, !(practice->eliminated & 1U << i));
        gtk_box_append(self->candidates, button);
    }
    if (takes_focus && count > 0)
        gtk_widget_child_focus(GTK_WIDGET(self->candidates), GTK_DIR_TAB_FORWARD);
}

static void show_practice(EdgStepStrip *self)
{
    const Practice *practice = edg_run_practice(self->run);
    g_autofree char *score =
        practice != NULL ? g_strdup_printf(_("Score: %u of %u"), practice->right, practice->asked)
                         : NULL;
    label_show(self->score, score);
    offer_candidates(self, practice);
}

static void offer_textbook(EdgStepStrip *self)
{
    gboolean offered = edg_run_stepless_solver(self->run) != NULL;
    g_autofree char *offer = offered ? narrate_textbook_offer(self->run) : NULL;
    if (offered)
        gtk_button_set_label(self->textbook, offer);
    gtk_widget_set_visible(GTK_WIDGET(self->textbook), offered);
}

void edg_step_strip_bind(EdgStepStrip *self, EdgRun *run, const Board *board)
{
    self->board = board;
    self->run = run;
    FOLLOW(run, "moved", refresh, self);
    FOLLOW(run, "played", announce_when_stopped, self);
    FOLLOW(run, "changed", show_practice, self);
    FOLLOW(run, "changed", offer_textbook, self);
    refresh(self);
    show_practice(self);
}

static void edg_step_strip_class_init(EdgStepStripClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(EDG_TYPE_LIVE_LABEL);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("step-strip"));
    BIND_CHILDREN(widget, EdgStepStrip, sentence, note, verdict_icon, score, textbook, choices,
                  candidates);
}

static void edg_step_strip_init(EdgStepStrip *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
