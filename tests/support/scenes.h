/* A board worked and drawn without a display. */
#pragma once

#include "board/interaction.h"

Scene scene_at_rest(const Position *position, gboolean editing);

/* A press on one item and a release on another, or on the background for NO_ITEM. */
Intent scene_drag(const Board *board, Scene *scene, ItemId item, ItemId target);
Intent scene_click(const Board *board, Scene *scene, ItemId item);

/* The position that an intent leads to. It fails the test if there is none or a move is illegal. */
Position *intent_outcome(const Scene *scene, const Intent *intent);

gboolean scenes_look_alike(const Board *board, const Scene *a, const Scene *b, Layer last);

/* In rooms of all shapes, every item is in view, clear of the caption and hit at its centre. */
void assert_fits_every_room(const Board *board, const Position *position);
