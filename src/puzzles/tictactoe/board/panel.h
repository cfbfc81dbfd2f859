/* The evaluation of the position on the board: each player's open lines, and the result. */
#pragma once

#include "board/game/game-painter.h"

void tictactoe_draw_panel(const GamePainter *painter, Rect panel);
