/* The evaluation of the position on the board, as a table of its terms. */
#pragma once

#include "boards/contest/pen.h"

void connect4_draw_panel(const Pen *pen, Rect panel);
