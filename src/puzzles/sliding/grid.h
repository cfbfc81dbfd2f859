/* An arrangement of tiles. Cells are numbered row by row from 0, and the blank is tile 0. */
#pragma once

#include <glib.h>

enum { GRID_MIN_SIDE = 2, GRID_MAX_SIDE = 10, GRID_MAX_CELLS = GRID_MAX_SIDE * GRID_MAX_SIDE };
enum { BLANK = 0 };

typedef struct {
    guint width;
    guint height;
    guint8 tiles[GRID_MAX_CELLS];
} Grid;

typedef enum { GOAL_BLANK_LAST, GOAL_BLANK_FIRST, GOAL_SNAIL, GOAL_CUSTOM } GoalKind;

/* GOAL_CUSTOM has no standard form, and gives blank-last. */
Grid grid_standard(GoalKind kind, guint width, guint height);
GoalKind grid_goal_kind(const Grid *grid);

static inline guint grid_cells(const Grid *grid)
{
    return grid->width * grid->height;
}

gboolean grid_same_size(const Grid *a, const Grid *b);
gboolean grid_equal(const Grid *a, const Grid *b);
guint grid_find(const Grid *grid, guint tile);
void grid_swap(Grid *grid, guint cell, guint other);

/* "5 3 6/8 7 1/2 0 4" */
char *grid_format(const Grid *grid);

/* A ruled table. */
char *grid_format_table(const Grid *grid);
