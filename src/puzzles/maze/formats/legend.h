/* What the symbols of a maze mean, which depends on its format. */
#pragma once

#include "puzzles/maze/formats/sheet.h"

typedef enum {
    MAZE_NOTATION, /* Our own, and other drawings with walls such as # or X. */
    MAZE_MOVING_AI,
    MAZE_BERKELEY,
    MAZE_ZERO_ONE,
} MazeFormat;

typedef enum { CELL_UNKNOWN, CELL_GROUND, CELL_START, CELL_GOAL } CellRole;

typedef struct {
    MazeFormat format;
    guint8 roles[G_MAXUINT8 + 1];   /* The CellRole of each symbol. */
    guint8 grounds[G_MAXUINT8 + 1]; /* The Ground of each symbol. */
} MazeLegend;

/* Chooses the legend from the symbols that the rows have, and says in the sheet's report what it
 * assumed. `wall` is the digit that the user chose for the walls of a 0/1 grid, or 0. */
gboolean maze_legend_choose(MazeLegend *legend, const MazeSheet *sheet, gboolean is_moving_ai,
                            char wall, GError **error);
