/* A window on a drawing that may be far larger than it. The pointer and the keys pan and zoom it,
 * and the arrow keys move a focus ring among its items. It has the actions "viewport.zoom-in",
 * "viewport.zoom-out" and "viewport.fit". It emits "panned"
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
    /* For a client that calls edg_viewport_frame(): the size has changed since, so call it again.
     */
    void (*reframe)(void *view);
    /* Optional. The user is zooming about `place` to this scale, which is 0 for the whole drawing.
     * Returns TRUE if the client has presented another drawing instead. */
    gboolean (*change_detail)(void *view, double scale, Point place);
} ViewportClient;

/* The time in which a glide covers about two thirds of its way. */
#define GLIDE_SECONDS 0.09

#define EDG_TYPE_VIEWPORT (edg_viewport_get_type())
G_DECLARE_FINAL_TYPE(EdgViewport, edg_viewport, EDG, VIEWPORT, GtkWidget)

void edg_viewport_bind(EdgViewport *self, const Board *board, const ViewportClient *client,
                       void *view);

/* Adds buttons for the three actions to a view's tool row. */
void edg_viewport_add_zoom_buttons(EdgViewport *self, GtkBox *row);

/* Shows a new drawing whole, at any size of the widget, until the user pans or zooms. With
 * `readable`, a drawing that would then be too small to read is shown round `focus` instead. */
void edg_viewport_present(EdgViewport *self, gboolean readable, Point focus);

/* Shows a new drawing whole if that takes a scale of at least `least`, and otherwise shows it round
 * `focus` at the scale `fallback`. Both are for text of the usual size. */
void edg_viewport_present_within(EdgViewport *self, double least, double fallback, Point focus);

/* The size of the area that is shown whole at a scale of 1, or as much larger as the text is. */
Point edg_viewport_natural_size(EdgViewport *self);

/* The size of the largest area that can be shown whole and still be read. */
Point edg_viewport_readable_size(EdgViewport *self);

/* Zooms and scrolls smoothly to show all of the area, from the top of the widget. If it would be
 * too small to read, this only zooms to the least readable scale, and returns FALSE. If the user
 * has chosen a scale, it does nothing and returns FALSE. */
gboolean edg_viewport_frame(EdgViewport *self, Rect area);

/* The scale that the view has, or is gliding to. */
double edg_viewport_target_scale(EdgViewport *self);

/* Scrolls smoothly until the area is in view. */
void edg_viewport_reveal(EdgViewport *self, Rect area);

/* Keeps the area in view at every frame of the glide that has just begun, from this one on. */
void edg_viewport_hold(EdgViewport *self, Rect area);

/* Follows a drawing that has moved by `offset`, so that it seems to stay still. */
void edg_viewport_shift(EdgViewport *self, Point offset);

const ViewContext *edg_viewport_context(EdgViewport *self);
