/* One jump of the textbook's jump point search: a scan from a cell in one direction. */
#pragma once

#include "puzzles/maze/solver/bit-grid.h"

typedef enum {
    JUMP_BLOCKED, /* It met a wall, and so gives no successor. */
    JUMP_TO_GOAL,
    JUMP_TO_FORCED, /* The cell has a forced neighbour. */
    JUMP_TO_BRANCH, /* A straight scan from the cell finds a goal or a forced neighbour. */
} JumpEnd;

typedef struct {
    JumpEnd end;
    guint length; /* The steps to the jump point, or to the last cell before the wall. */
} Jump;

Jump jump_from(const MazeRules *rules, const BitGrid *grid, MazeCell cell, guint direction);

static inline MazeCell cell_after(const MazeRules *rules, MazeCell cell, guint direction,
                                  guint steps)
{
    return cell + (MazeCell)rules->steps[direction] * steps;
}

/* The direction and the number of the steps between two cells on one line. From a cell to itself,
 * the direction is NO_ARRIVAL. */
guint direction_between(const Terrain *terrain, MazeCell from, MazeCell to);
guint steps_between(const Terrain *terrain, MazeCell from, MazeCell to);
