/* The g, h and f of the cells that a search has reached. */
#pragma once

#include "puzzles/maze/board/path-painter.h"

/* The letters of the numbers that a cell has room for, in order: "ghf", "f" or "". */
const char *maze_flood_letters(const Scene *scene, const MazeLayout *layout,
                               const FloodMoment *moment);

/* Covers the path where it would run through numbers. */
void maze_draw_number_plates(cairo_t *cr, const Scene *scene, const MazeLayout *layout,
                             const FloodMoment *moment, MazePath path, Colour colour);
void maze_draw_flood_numbers(cairo_t *cr, const Scene *scene, const MazeLayout *layout,
                             const FloodMoment *moment);

/* Appends all the numbers that the strategy uses, as ", g 3, h 4, f 7". */
void maze_say_flood_numbers(GString *text, const MazeRules *rules, const FloodMoment *moment,
                            MazeCell cell);
