/* Draws what a search has explored. Each of these does nothing if the scene shows no search. */
#pragma once

#include "puzzles/maze/board/path-painter.h"

/* The scene's flood, unless that is of a maze of another size. */
FloodMoment maze_scene_flood(const Scene *scene);

/* The shading and the jumps go over the ground, and under the walls and the path. */
void maze_draw_flood(cairo_t *cr, const Scene *scene, const MazeLayout *layout);
/* The frames, arrows and numbers, and the rings of the current step, go over all of those. The
 * numbers on the path are framed in its colour. */
void maze_draw_flood_marks(cairo_t *cr, const Scene *scene, const MazeLayout *layout, MazePath path,
                           Colour path_colour);

/* Says what the search knows of a cell, as "Frontier, g 3, h 4, f 7". Returns NULL if the scene
 * shows no search, or if that has not reached the cell. */
char *maze_describe_flooded_cell(const Scene *scene, MazeCell cell);
