#include "app/page/candidate-button.h"

#include "app/widgets/position-picture.h"
#include "puzzle/wording/transcript.h"

#define TALLEST_PICTURE 46
#define WIDEST_PICTURE 84
#define WIDEST_LABEL 26 /* In characters. */

GtkWidget *candidate_button_new(const Board *board, const Recording *recording,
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
                           board, candidate->position, MARK_FRONTIER, WIDEST_PICTURE,
                           MIN(TALLEST_PICTURE, board->thumbnail(candidate->position).height)));
    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "label", facts, "wrap", TRUE,
                                              "max-width-chars", WIDEST_LABEL, NULL));
    gtk_widget_add_css_class(button, "candidate");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return button;
}
