/* Turns pointer and key events into intents, for any board: hit testing, dragging, selection and
 * keyboard focus. It reads and updates the scene's `input_state` and `camera`. */
#pragma once

#include "board/camera.h"

typedef struct {
    const Board *board;
    ItemId pressed;
    Point pressed_at;
    gboolean panning;
    Camera camera_at_press;
    gboolean has_moved;        /* The press has panned, or its stroke has left the first item. */
    Stroke stroke;             /* Its `before` is NULL unless a stroke is under way. */
    gboolean stroke_has_acted; /* The stroke has made an edit or a move. */
} Interaction;

Interaction interaction_new(const Board *board);

/* Returns NO_ITEM if there is none. */
ItemId interaction_item_at(const Interaction *interaction, const Scene *scene, Point point);

Rect interaction_item_area(const Interaction *interaction, const Scene *scene, ItemId item);

void interaction_press(Interaction *interaction, Scene *scene, Point point);
/* Like a press, but the drag pans wherever it begins. */
void interaction_begin_pan(Interaction *interaction, const Scene *scene, Point point);
void interaction_move(Interaction *interaction, Scene *scene, Point point);
Intent interaction_release(Interaction *interaction, Scene *scene, Point point);

static inline gboolean interaction_is_stroking(const Interaction *interaction)
{
    return interaction->stroke.before != NULL;
}

/* While a stroke is under way, call this after the press, after each move and before the release.
 */
Intent interaction_stroke(Interaction *interaction, Scene *scene, Point point);
void interaction_end_stroke(Interaction *interaction);

/* The nearest Item in a direction. Sideways distance counts for more than distance ahead. */
ItemId items_neighbour(const GArray *items, ItemId from, int dx, int dy);

Intent interaction_arrow(Interaction *interaction, Scene *scene, int dx, int dy, gboolean far);
/* Moves the focus through the list of items, and so reaches those that the arrows skip. */
void interaction_cycle(Interaction *interaction, Scene *scene, int step);
Intent interaction_activate(Interaction *interaction, Scene *scene);

/* For the inputs that need no hit testing: double clicks, tools and text. */
Intent interaction_interpret(const Interaction *interaction, Scene *scene, const Input *input);
gboolean interaction_can_use(const Scene *scene, const Tool *tool);

/* Zooms about the point, so that what is under it stays there. */
void interaction_zoom(const Interaction *interaction, Scene *scene, Point point, double doublings);
void interaction_pan(const Interaction *interaction, Scene *scene, int dx, int dy);

/* Clears the selection and any drag, and resets a focus on an item that no longer exists. Returns
 * whether anything was selected, picked or pressed. */
gboolean interaction_cancel(Interaction *interaction, Scene *scene);
