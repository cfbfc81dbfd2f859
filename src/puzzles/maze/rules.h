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

enum { MOST_GOALS = 1000 };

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

gboolean maze_is_goal(const MazeRules *rules, MazeCell cell);

/* A bit for each legal move. A diagonal needs both cells beside it to be open. */
guint maze_exits(const MazeRules *rules, MazeCell cell);
