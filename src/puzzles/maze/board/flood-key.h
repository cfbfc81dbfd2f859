/* Says what the flood's colours and numbers mean. */
#pragma once

#include "puzzles/maze/board/layout.h"

/* Draws a row of samples under the maze, and leaves out the last ones where they do not fit. */
void maze_draw_flood_key(cairo_t *cr, const Scene *scene, const MazeLayout *layout);
