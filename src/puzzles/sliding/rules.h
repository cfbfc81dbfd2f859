/* The sliding puzzle as a path problem. A state is the tile in each cell, then the blank's cell. */
#pragma once

#include "puzzle/position.h"
#include "puzzles/sliding/grid.h"

/* A move says where the blank goes. They are tried in this order. */
enum { BLANK_UP, BLANK_DOWN, BLANK_LEFT, BLANK_RIGHT, DIRECTIONS };
enum { NO_CELL = G_MAXUINT8 };

static inline Move move_reversed(Move move)
{
    return move ^ 1;
}

/* Adds a move to a path or, if it takes back the path's last move, removes that one. */
static inline void sliding_path_append(GArray *path, Move move)
{
    if (path->len > 0 && g_array_index(path, Move, path->len - 1) == move_reversed(move))
        g_array_set_size(path, path->len - 1);
    else
        g_array_append_val(path, move);
}

typedef struct {
    Instance instance;
    Grid goal;
    guint cells;
    guint8 goal_state[GRID_MAX_CELLS + 1];
    guint8 row[GRID_MAX_CELLS];                      /* By cell. */
    guint8 column[GRID_MAX_CELLS];                   /* By cell. */
    guint8 neighbour[GRID_MAX_CELLS][DIRECTIONS];    /* By cell and move; NO_CELL off the edge. */
    guint8 goal_cell[GRID_MAX_CELLS];                /* By tile: its cell in the goal. */
    guint8 distance[GRID_MAX_CELLS][GRID_MAX_CELLS]; /* By tile and cell: Manhattan distance. */
} SlidingRules;

/* The two grids have the same size. */
Position *sliding_position_new(const Grid *start, const Grid *goal);

static inline const SlidingRules *sliding_rules(const Position *position)
{
    return (const SlidingRules *)position->instance;
}

Grid sliding_grid(const Position *position);

static inline guint sliding_blank(const Position *position)
{
    return position->state[sliding_rules(position)->cells];
}

static inline guint sliding_steps_between(const SlidingRules *rules, guint cell, guint other)
{
    return (guint)(ABS(rules->row[cell] - rules->row[other]) +
                   ABS(rules->column[cell] - rules->column[other]));
}
