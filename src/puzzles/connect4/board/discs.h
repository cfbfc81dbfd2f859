/* Red's discs have a light ring and Yellow's a dark dot, so colour is not the only difference. */
#pragma once

#include "puzzles/connect4/board/layout.h"

void draw_disc(cairo_t *cr, const Palette *palette, Player player, Point centre, double size);

/* Adds each line of four in `discs` to the path. `holes` is the area of all the holes. */
void trace_fours(cairo_t *cr, Rect holes, Cells discs);
