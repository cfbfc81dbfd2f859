/* The evaluation of the position on the board, as a table of its terms. */
#pragma once

#include "board/game/game-painter.h"

void connect4_draw_panel(const GamePainter *painter, Rect panel);
