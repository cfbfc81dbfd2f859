/* The evaluation of the position on the board: each player's open lines, and the result. */
#pragma once

#include "boards/contest/pen.h"

void tictactoe_draw_panel(const Pen *pen, Rect panel);
