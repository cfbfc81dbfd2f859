/* Red's discs bear a light ring, and Yellow's a dark dot. */
#pragma once

#include "puzzles/connect4/board/layout.h"

void draw_disc(cairo_t *cr, const Palette *palette, Player player, Point centre, double size);

/* Adds each line of four in `discs` to the path, for holes that fill `holes`. */
void trace_fours(cairo_t *cr, Rect holes, Cells discs);
