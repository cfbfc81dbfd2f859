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

/* The least scale, from `least` up, at which no text on the position's thumbnail is under `size`.
 */
double card_legible_scale(const Board *board, const Position *position, double size, double least);
