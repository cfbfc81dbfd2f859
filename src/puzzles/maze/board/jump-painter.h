/* Draws the scans that jump point search makes from its current node, and its forced neighbours. */
#pragma once

#include "puzzles/maze/board/layout.h"

/* Traces a line between two cells of one row, column or diagonal. Close up, it leaves the middle of
 * each free for its numbers. */
void maze_trace_jump(cairo_t *cr, const MazeLayout *layout, MazeCell from, MazeCell to);

/* It draws nothing between expansions, or where the cells are too small. */
void maze_draw_scans(cairo_t *cr, const Scene *scene, const MazeLayout *layout,
                     const FloodMoment *moment);
