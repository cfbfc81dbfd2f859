#pragma once

#include "puzzle/option.h"
#include "puzzles/maze/rules.h"

enum {
    MAZE_OPTION_SIZE,
    MAZE_OPTION_MOVES,
    MAZE_OPTION_START,
    MAZE_OPTION_GOAL,
    MAZE_OPTION_GENERATOR,
    MAZE_OPTION_WALL,
    MAZE_OPTION_PAIRS,
};

typedef enum { PAIRS_ROW_COLUMN, PAIRS_X_Y } MazePairOrder;

extern const PuzzleOption maze_options[];

gboolean maze_read_size(const char *value, guint *width, guint *height, GError **error);

/* Applies --moves and --generator, and refuses a terrain whose size is not that of --size. */
gboolean maze_apply_settings(MazeSetup *setup, const Setting *settings, GError **error);
