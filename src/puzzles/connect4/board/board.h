#pragma once

#include "board/game/game-painter.h"

extern const Board connect4_board;
DECLARE_BOARD_PAINTERS(connect4);

/* Draws the evaluation of the position on the board, as a table of its terms. */
void connect4_draw_panel(const GamePainter *painter, Rect panel);
