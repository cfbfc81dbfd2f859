/* Draws what a search has explored, over the ground. */
#pragma once

#include "puzzles/maze/board/layout.h"

/* The board calls it for both layers, after the ground and before the path and the figure. It draws
 * nothing if the scene shows no search. */
void maze_draw_flood(cairo_t *cr, const Scene *scene, const MazeLayout *layout, Layer layer);

/* Says what the search knows of a cell, as "frontier, g 3, h 4, f 7". Returns NULL if the scene
 * shows no search, or if that has not reached the cell. */
char *maze_describe_flooded_cell(const Scene *scene, MazeCell cell);
