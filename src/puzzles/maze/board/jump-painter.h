/* Draws the scans that jump point search makes from its current node, and its forced neighbours. */
#pragma once

#include "puzzles/maze/board/layout.h"

/* It draws nothing between expansions, or where the cells are too small. */
void maze_draw_scans(cairo_t *cr, const Scene *scene, const MazeLayout *layout,
                     const FloodMoment *moment);
