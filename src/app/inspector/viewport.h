/* A window on a drawing that may be far larger than it. It pans and zooms by the pointer and the
 * keys, whose arrows also take a ring round what can be clicked. It has the actions
 * "viewport.zoom-in", "viewport.zoom-out" and "viewport.fit", with buttons for them in a corner.
 * The signal "steered" says that the user has moved it. */
#pragma once

#include "views/view-context.h"

#include <gtk/gtk.h>

/* Places are in the drawing's own units. `view` is as given to edg_viewport_bind(). */
typedef struct {
    void (*draw)(void *view, cairo_t *cr, const ViewContext *context);
    Rect (*extent)(void *view);
    void (*click)(void *view, Point place);
    char *(*describe)(void *view, Point place); /* For a tooltip; NULL if nothing is there. */
    void (*list_items)(void *view,
                       GArray *items); /* Of Item: all that a click at its centre hits. */
} ViewportClient;

#define EDG_TYPE_VIEWPORT (edg_viewport_get_type())
G_DECLARE_FINAL_TYPE(EdgViewport, edg_viewport, EDG, VIEWPORT, GtkWidget)

void edg_viewport_bind(EdgViewport *self, const Board *board, const ViewportClient *client,
                       void *view);

/* There is a new drawing. It is shown whole, at any size of the window, until the user steers; but
 * not much smaller than `least_scale`, and then about the place `focus`. */
void edg_viewport_present(EdgViewport *self, double least_scale, Point focus);

/* Glides, no farther than it must, until the area is on show. */
void edg_viewport_reveal(EdgViewport *self, Rect area);

/* The drawing has shifted by so much, and the window goes with it. */
void edg_viewport_shift(EdgViewport *self, Point offset);

const ViewContext *edg_viewport_context(EdgViewport *self);
