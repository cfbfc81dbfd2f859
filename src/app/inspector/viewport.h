/* A window on a drawing that may be far larger than it. The pointer and the keys pan and zoom it,
 * and the arrow keys move a focus ring among its items. It has the actions "viewport.zoom-in",
 * "viewport.zoom-out" and "viewport.fit", with buttons for them in a corner. It emits "panned"
 * when the user pans it or moves the ring. */
#pragma once

#include "views/view-context.h"

#include <gtk/gtk.h>

/* Places are in the drawing's own units. `view` is as given to edg_viewport_bind(). */
typedef struct {
    void (*draw)(void *view, cairo_t *cr, const ViewContext *context);
    Rect (*extent)(void *view);
    void (*click)(void *view, Point place);
    char *(*describe)(void *view, Point place); /* A tooltip, or NULL if nothing is there. */
    void (*list_items)(void *view,
                       GArray *items); /* Of Item. A click at its centre must hit each. */
} ViewportClient;

#define EDG_TYPE_VIEWPORT (edg_viewport_get_type())
G_DECLARE_FINAL_TYPE(EdgViewport, edg_viewport, EDG, VIEWPORT, GtkWidget)

void edg_viewport_bind(EdgViewport *self, const Board *board, const ViewportClient *client,
                       void *view);

/* Shows a new drawing whole, at any size of the widget, until the user pans or zooms. If that takes
 * a scale well below `least_scale`, it shows the part round `focus` instead. */
void edg_viewport_present(EdgViewport *self, double least_scale, Point focus);

/* Scrolls smoothly, and no farther than it must, until the area is in view. */
void edg_viewport_reveal(EdgViewport *self, Rect area);

/* Follows a drawing that has moved by `offset`, so that it seems to stay still. */
void edg_viewport_shift(EdgViewport *self, Point offset);

const ViewContext *edg_viewport_context(EdgViewport *self);
