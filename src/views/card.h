/* A state as a thumbnail of its board, in the frame of its mark. */
#pragma once

#include "paint/marks.h"
#include "views/view-context.h"

typedef struct {
    const Position *start; /* For its instance. */
    const void *state;
    Mark mark;
    guint number; /* Of its visit; 0 for none. */
    gboolean is_current;
} Card;

/* `area` is in pixels, with the proportions of the board's thumbnail. Where it is too small for a
 * picture there is only the mark. Returns the frame as it was drawn, on whole pixels. */
Frame card_draw(cairo_t *cr, const ViewContext *context, const Card *card, Rect area);
