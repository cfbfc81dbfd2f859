/* A maze as a search problem. A state is a MazeCell, and a move is a Direction. */
#pragma once

#include "puzzle/position.h"
#include "puzzles/maze/terrain.h"

#include <string.h>

/* The last session stores these numbers. */
typedef enum {
    GO_UP,
    GO_RIGHT,
    GO_DOWN,
    GO_LEFT,
    GO_UP_RIGHT,
    GO_DOWN_RIGHT,
    GO_DOWN_LEFT,
    GO_UP_LEFT,
    MAZE_DIRECTIONS,
    STRAIGHT_DIRECTIONS = GO_UP_RIGHT,
} MazeDirection;

typedef struct {
    int x, y;
} MazeOffset;

extern const MazeOffset maze_offsets[MAZE_DIRECTIONS];

enum { MOST_GOALS = 1000, ROW_SHIFT = 40 };

/* The kind of map that a shuffle makes. */
typedef enum { GENERATE_MAZE, GENERATE_ROOMS, GENERATE_ROCKS } MazeGenerator;

/* What a position is made from. The start and the goals are open cells, and the start may be a
 * goal. Nothing in it is owned. */
typedef struct {
    const Terrain *terrain;
    guint directions; /* 4 or 8. */
    MazeCell start;
    const MazeCell *goals; /* At least one, in any order, and no two the same. */
    guint goal_count;
    MazeGenerator generator;
} MazeSetup;

typedef struct {
    Instance instance;
    Problem backward;
    Terrain *terrain;
    MazeGenerator generator;
    guint directions;
    MazeCell *goals; /* In rising order. */
    guint goal_count;
    int steps[MAZE_DIRECTIONS]; /* What each move adds to a cell. */
    MazeOffset *goal_places;    /* The maze_place() of each goal. */
    guint64 row_factor;         /* 2^ROW_SHIFT over the stride, rounded up. */
} MazeRules;

Position *maze_position_new(const MazeSetup *setup);
/* It borrows from the position. */
MazeSetup maze_setup_of(const Position *position);

gboolean maze_rules_equal(const Instance *a, const Instance *b);
void maze_rules_clear(Instance *instance);

static inline const MazeRules *maze_rules(const Position *position)
{
    return (const MazeRules *)position->instance;
}

static inline MazeCell maze_cell_in(const void *state)
{
    MazeCell cell = 0;
    memcpy(&cell, state, sizeof cell);
    return cell;
}

static inline gboolean mazes_have_one_size(const Position *a, const Position *b)
{
    const Terrain *first = maze_rules(a)->terrain, *second = maze_rules(b)->terrain;
    return first->width == second->width && first->height == second->height;
}

/* The same as terrain_x() and terrain_y(), without a division. */
static inline MazeOffset maze_place(const MazeRules *rules, MazeCell cell)
{
    guint row = (guint)(cell * rules->row_factor >> ROW_SHIFT);
    return (MazeOffset){(int)(cell - row * rules->terrain->stride) - 1, (int)row - 1};
}

/* The index of the last goal that is not after the cell, or 0 if they all are. */
static inline guint maze_goal_up_to(const MazeRules *rules, MazeCell cell)
{
    guint first = 0;
    for (guint count = rules->goal_count; count > 1; count -= count / 2)
        first += rules->goals[first + count / 2] <= cell ? count / 2 : 0;
    return first;
}

gboolean maze_is_goal(const MazeRules *rules, MazeCell cell);

/* A bit for each legal move. A diagonal needs both cells beside it to be open. */
guint maze_exits(const MazeRules *rules, MazeCell cell);
