#include "app/widgets/position-picture.h"

#include "app/widgets/appearance.h"
#include "views/card.h"

#define PICTURE_MARGIN 2

static void draw_picture(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const Position *position = data;
    ViewContext context = {
        .scale = 1,
        .palette = current_palette(),
        .font_family = widget_font_family(GTK_WIDGET(area)),
        .board = g_object_get_data(G_OBJECT(area), "board"),
    };
    card_draw(cr, &context,
              &(Card){position, position->state,
                      .mark = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(area), "mark"))},
              rect_grown((Rect){0, 0, width, height}, -PICTURE_MARGIN));
}

GtkWidget *position_picture_new(const Board *board, const Position *position, Mark mark,
                                double widest, double tallest)
{
    Thumbnail shape = board->thumbnail(position);
    double scale = MIN(tallest / shape.height, widest / shape.width);
    GtkWidget *picture = g_object_new(
        GTK_TYPE_DRAWING_AREA, "content-width", (int)(shape.width * scale) + 2 * PICTURE_MARGIN,
        "content-height", (int)(shape.height * scale) + 2 * PICTURE_MARGIN, "halign",
        GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

    g_object_set_data(G_OBJECT(picture), "board", (void *)board);
    g_object_set_data(G_OBJECT(picture), "mark", GINT_TO_POINTER(mark));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_picture, position_ref(position),
                                   (GDestroyNotify)position_unref);
    follow_palette(G_CALLBACK(gtk_widget_queue_draw), picture);
    return picture;
}
