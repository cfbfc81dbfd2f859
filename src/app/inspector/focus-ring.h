/* The keyboard's focus ring, which moves among the items of a drawing. */
#pragma once

#include "views/view-context.h"

#include <gtk/gtk.h>

/* Items come and go, so the ring keeps an area, and belongs to the item nearest to that. */
typedef struct {
    gboolean shown;
    Rect area;
} FocusRing;

/* Moves the ring by an arrow, or by `step` through the list. The first key only shows it, on the
 * first item in `window`. Returns FALSE if there are no items. */
gboolean focus_ring_move(FocusRing *ring, const GArray *items, Rect window, int dx, int dy,
                         int step);

void focus_ring_draw(cairo_t *cr, const FocusRing *ring, const ViewContext *context);

/* Says each line of an item's description, which may be NULL, as a sentence. */
void focus_ring_announce(GtkWidget *widget, const char *description);
