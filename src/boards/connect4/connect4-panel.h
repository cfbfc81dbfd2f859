/* The evaluation of the position on the board, as a table of its terms. */
#pragma once

#include "boards/contest/pen.h"
#include "puzzles/connect4/rules.h"

/* A term's part in the sum, in hundredths. */
int term_contribution(const TermCounts *counts, TermId term);

void connect4_draw_panel(const Pen *pen, Rect panel);
