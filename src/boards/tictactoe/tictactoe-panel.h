/* The evaluation of the position on the board: each player's open lines, and the result. */
#pragma once

#include "boards/contest/scribe.h"

void tictactoe_draw_panel(const Scribe *scribe, Rect panel);
