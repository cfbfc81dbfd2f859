/* A board at rest, as the window draws it. */
#pragma once

#include "board/board.h"

/* Returns a scene in light colours, which the caller may add to. It fits the room, unless the board
 * has too many parts, and is no wider than the board needs. A position that has a layout gets a
 * scene of that `aspect`, unless it is 0.
 */
Scene board_picture_scene(const Board *board, const Position *position, Point room, double aspect);

void board_picture_draw(cairo_t *cr, const Board *board, const Scene *scene);
