#pragma once

#include "board/board.h"

extern const Board sliding_board;
DECLARE_BOARD_PAINTERS(sliding);
void sliding_draw_goal(cairo_t *cr, const Scene *scene, Layer layer);
