/* Drives and draws a board without a display. */
#pragma once

#include "board/interaction.h"

Scene scene_of_size(const Position *position, gboolean editing, double width, double height);
Scene scene_at_rest(const Position *position, gboolean editing); /* It is 600 by 400. */

GArray *scene_items(const Board *board, const Scene *scene);
Point scene_item_centre(const Board *board, const Scene *scene, ItemId item);
/* How many items the arrow keys can reach from the first. */
guint scene_count_reachable(const Board *board, Scene scene);

/* A press on one item and a release on another, or on the background for NO_ITEM. */
Intent scene_drag(const Board *board, Scene *scene, ItemId item, ItemId target);
Intent scene_drag_to(const Board *board, Scene *scene, ItemId item, Point end);
Intent scene_click(const Board *board, Scene *scene, ItemId item);

/* The position that an intent leads to. It fails the test if there is none or a move is illegal. */
Position *intent_outcome(const Scene *scene, const Intent *intent);

gboolean scenes_look_alike(const Board *board, const Scene *a, const Scene *b, Layer last);

/* Every item is in view and hit at its centre. */
void assert_items_fit(const Board *board, const Scene *scene);
/* The same in Edit, in scenes of many shapes. */
void assert_fits_every_room(const Board *board, const Position *position);
