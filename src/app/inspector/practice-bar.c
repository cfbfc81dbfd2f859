#include "app/inspector/practice-bar.h"

#include "app/a11y/naming.h"
#include "app/widgets/binding.h"
#include "app/widgets/position-picture.h"
#include "app/widgets/wrap-box.h"
#include "puzzle/wording/transcript.h"

#include <glib/gi18n.h>

#define MIN_RESPONSE_WIDTH 72
#define MAX_PICTURE_WIDTH 84
#define MAX_PICTURE_HEIGHT 42
#define MAX_LABEL_CHARS 26

struct _EdgPracticeBar {
    GtkBox parent;
    EdgRun *run;
    const Board *board;

    GtkLabel *score;
    GtkWidget *candidates; /* The buttons, and then the score. */
};

G_DEFINE_FINAL_TYPE(EdgPracticeBar, edg_practice_bar, GTK_TYPE_BOX)

static void candidate_clicked(EdgPracticeBar *self, GtkWidget *button)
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

static GtkWidget *choice_new(EdgPracticeBar *self, const Practice *practice, guint index)
{
    if (practice->quiz != NULL)
        return g_object_new(GTK_TYPE_BUTTON, "label", quiz_response(practice->quiz, index)->words,
                            "width-request", MIN_RESPONSE_WIDTH, NULL);
    return candidate_button_new(self->board, practice->recording,
                                question_candidate(practice->question, index));
}

static void offer_candidates(EdgPracticeBar *self, const Practice *practice)
{
    GtkWidget *score = GTK_WIDGET(self->score);
    guint count = count_choices(practice);
    gboolean has_focus = gtk_widget_get_focus_child(self->candidates) != NULL;
    gboolean takes_focus = has_focus || gtk_widget_get_prev_sibling(score) == NULL;

    /* Otherwise an extra Enter would press the next button and end Practice too soon. */
    if (count == 0 && has_focus)
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    for (GtkWidget *button; (button = gtk_widget_get_prev_sibling(score)) != NULL;)
        gtk_widget_unparent(button);
    for (guint i = 0; i < count; i++) {
        GtkWidget *button = choice_new(self, practice, i);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(candidate_clicked), self);
        gtk_widget_set_sensitive(button, !(practice->eliminated & 1U << i));
        gtk_widget_insert_before(button, self->candidates, score);
    }
    if (takes_focus && count > 0)
        gtk_widget_child_focus(self->candidates, GTK_DIR_TAB_FORWARD);
}

static void show_practice(EdgPracticeBar *self)
{
    const Practice *practice = edg_run_practice(self->run);
    g_autofree char *score =
        practice != NULL ? g_strdup_printf(_("Score: %u of %u"), practice->right, practice->asked)
                         : NULL;
    gtk_widget_set_visible(GTK_WIDGET(self), practice != NULL);
    g_autofree char *words =
        practice != NULL
            ? g_strjoin("\n", _(practice->recording->query.strategy->name), score, NULL)
            : NULL;
    label_show(self->score, words);
    offer_candidates(self, practice);
}

void edg_practice_bar_bind(EdgPracticeBar *self, EdgRun *run, const Board *board)
{
    self->board = board;
    self->run = run;
    FOLLOW(run, "changed", show_practice, self);
    show_practice(self);
}

static void edg_practice_bar_class_init(EdgPracticeBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(EDG_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("practice-bar"));
    BIND_CHILDREN(widget, EdgPracticeBar, score, candidates);
}

static void edg_practice_bar_init(EdgPracticeBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
