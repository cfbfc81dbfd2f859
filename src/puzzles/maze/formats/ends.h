/* Checks the start and the goals that a user gives, and chooses them where a map has none. */
#pragma once

#include "puzzles/maze/rules.h"

typedef enum { MAZE_START, MAZE_GOAL } MazeEnd;

/* Refuses a cell that is off the grid or in a wall. */
gboolean maze_find_end(const Terrain *terrain, MazeEnd end, gint64 x, gint64 y, MazeCell *cell,
                       GError **error);

/* Appends to an array of MazeCell, unless the cell is there already. It refuses a second start, and
 * too many goals. */
gboolean maze_add_end(const Terrain *terrain, MazeEnd end, gint64 x, gint64 y, GArray *cells,
                      GError **error);

/* Appends the cells of an option's value, such as "3,0" or "3,0 5,2". */
gboolean maze_read_ends(const Terrain *terrain, MazeEnd end, const char *value, GArray *cells,
                        GError **error);

/* The first cell of the largest open area, or 0 if there are only walls. */
MazeCell maze_choose_start(const Terrain *terrain);
/* The open cell that takes the most straight steps to reach. */
MazeCell maze_farthest_cell(const Terrain *terrain, MazeCell from);
