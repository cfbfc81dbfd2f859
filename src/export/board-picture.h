/* A board at rest, as the window draws it. */
#pragma once

#include "board/board.h"

/* In a room that suits it, in light colours. The caller may add to it. A position with a layout
 * gets a room of that `aspect`, unless it is 0. */
Scene board_picture_scene(const Board *board, const Position *position, double aspect);

void board_picture_draw(cairo_t *cr, const Board *board, const Scene *scene);
