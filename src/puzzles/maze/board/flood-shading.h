/* Shades the cells that a search has reached, by the order of their expansion. */
#pragma once

#include "puzzles/maze/board/layout.h"

/* `order` runs from 0 for a round's first expansion to 1 for its last. The colour is translucent,
 * so that costly ground shows through. */
Colour maze_flood_colour(const Palette *palette, FloodSide side, double order);
/* Cells are large enough for a frame from this pitch on, and the frontier's fill is then paler. */
#define LEAST_FRAMED_PITCH 9
Colour maze_frontier_colour(const Palette *palette, double pitch);

/* Its work grows with the visible pixels, however many cells there are. */
void maze_shade_flood(cairo_t *cr, const Palette *palette, const MazeLayout *layout,
                      const FloodMoment *moment);
