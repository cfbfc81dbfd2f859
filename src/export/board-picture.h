/* A board at rest, as the window draws it. */
#pragma once

#include "boards/board.h"

/* In a room that suits it, in light colours. The caller may add to it. */
Scene board_picture_scene(const Board *board, const Position *position);

void board_picture_draw(cairo_t *cr, const Board *board, const Scene *scene);
