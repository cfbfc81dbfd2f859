/* The Tower of Hanoi as a path problem. A state is a Towers. */
#pragma once

#include "puzzle/position.h"
#include "puzzles/hanoi/towers.h"

#include <string.h>

typedef struct {
    Instance instance;
    guint disks;
    guint pegs;
    Towers goal;
} HanoiRules;

/* A position's instance and state as plain values, for making another position. */
typedef struct {
    guint disks;
    guint pegs;
    Towers start;
    Towers goal;
} HanoiSetup;

Position *hanoi_position_new(HanoiSetup setup);
HanoiSetup hanoi_setup(const Position *position);

static inline Towers hanoi_towers(const void *state)
{
    Towers towers;
    memcpy(&towers, state, sizeof towers);
    return towers;
}

/* A move takes the top disk of one peg to another. */
static inline Move hanoi_move(guint source, guint target)
{
    return source * MAX_PEGS + target;
}

static inline guint hanoi_move_source(Move move)
{
    return move / MAX_PEGS;
}

static inline guint hanoi_move_target(Move move)
{
    return move % MAX_PEGS;
}

extern const Heuristic hanoi_blocking;

/* NULL-terminated, the weakest first. */
extern const Heuristic *const hanoi_heuristics[];
