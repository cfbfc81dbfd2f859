/* A state as a thumbnail of its board, in the frame of its mark. */
#pragma once

#include "paint/marks.h"
#include "views/view-context.h"

typedef struct {
    const Position *start; /* It supplies the instance that the state belongs to. */
    const void *state;
    Mark mark;
    guint number; /* The number of its visit, or 0 for none. */
    gboolean is_current;
} Card;

/* `area` is in pixels, with the proportions of the board's thumbnail. If it is too small for a
 * picture, only the mark is drawn. Returns the frame as it was drawn, on whole pixels. */
Frame card_draw(cairo_t *cr, const ViewContext *context, const Card *card, Rect area);

/* The same, but its number and its frame have a scale of their own, in pixels to the unit. */
Frame card_draw_scaled(cairo_t *cr, const ViewContext *context, const Card *card, Rect area,
                       double label_scale);

/* The height of the pill of a visit number, in pixels, among labels of this scale. */
double card_number_height(const ViewContext *context, double label_scale);

/* The least scale, from `least` up, at which no text on the position's thumbnail is under `size`.
 */
double card_legible_scale(const Board *board, const Position *position, double size, double least);
/* The same for several thumbnails, and quicker than asking for each. */
double cards_legible_scale(const Board *board, const Position *const *positions, guint count,
                           double size, double least);
