#pragma once

#include "board/game/game-painter.h"

extern const Board tictactoe_board;
DECLARE_BOARD_PAINTERS(tictactoe);

/* Draws the evaluation of the position on the board: each player's open lines, and the result. */
void tictactoe_draw_panel(const GamePainter *painter, Rect panel);
