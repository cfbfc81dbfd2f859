#include "app/candidate-button.h"

#include "app/binding.h"
#include "app/look.h"
#include "puzzles/transcript.h"
#include "study/commentary.h"
#include "views/card.h"

#define TALLEST_PICTURE 46
#define WIDEST_PICTURE 80
#define PICTURE_MARGIN 2

static void draw_picture(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const Position *position = data;
    Easel easel = {
        .scale = 1,
        .palette = current_palette(),
        .font_family = widget_font_family(GTK_WIDGET(area)),
        .board = g_object_get_data(G_OBJECT(area), "board"),
    };
    card_draw(cr, &easel, &(Card){position, position->state, .mark = MARK_FRONTIER},
              rect_grown((Rect){0, 0, width, height}, -PICTURE_MARGIN));
}

static GtkWidget *picture_new(const Board *board, const Position *position)
{
    Thumbnail shape = board->thumbnail(position);
    double scale = MIN(1, MIN(TALLEST_PICTURE / shape.height, WIDEST_PICTURE / shape.width));
    GtkWidget *picture = g_object_new(
        GTK_TYPE_DRAWING_AREA, "content-width", (int)(shape.width * scale) + 2 * PICTURE_MARGIN,
        "content-height", (int)(shape.height * scale) + 2 * PICTURE_MARGIN, "valign",
        GTK_ALIGN_CENTER, NULL);

    g_object_set_data(G_OBJECT(picture), "board", (void *)board);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_picture, position_ref(position),
                                   (GDestroyNotify)position_unref);
    FOLLOW(adw_style_manager_get_default(), "notify::dark", gtk_widget_queue_draw, picture);
    return picture;
}

GtkWidget *candidate_button_new(const Board *board, const Recording *recording,
                                const Candidate *candidate)
{
    g_autofree char *state = transcript_state(candidate->position);
    g_autofree char *facts = question_describe(recording, candidate);
    g_autofree char *name = g_strjoin("\n", state, facts, NULL);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", row, "tooltip-text", state, NULL);

    gtk_box_append(GTK_BOX(row), picture_new(board, candidate->position));
    gtk_box_append(GTK_BOX(row), gtk_label_new(facts));
    gtk_widget_add_css_class(button, "candidate");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return button;
}
