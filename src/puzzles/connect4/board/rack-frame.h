/* The rack itself: its back, its face with the holes, and its numbered base. */
#pragma once

#include "board/game/game-painter.h"
#include "puzzles/connect4/board/layout.h"

/* `lit` is a column to highlight, or NO_ITEM. */
void rack_draw_frame(const GamePainter *painter, const RackLayout *layout, ItemId lit);

/* Clips to what can be seen of a disc at that height: through the holes, and above the face. */
void rack_clip_behind_face(cairo_t *cr, const RackLayout *layout, guint column, double row);
