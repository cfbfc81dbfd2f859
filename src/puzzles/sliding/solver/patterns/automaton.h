/* Finite-state machine pruning of duplicate move sequences (Taylor and Korf, 1993). Of the short
 * sequences with the same effect from the same cell, it keeps the first by length and then by the
 * order of moves. The first shortest solution in that order contains only such sequences. */
#pragma once

#include "puzzles/sliding/rules.h"

typedef struct {
    guint16 next[DIRECTIONS];
    guint8 moves[DIRECTIONS]; /* The first `count` are those that are not pruned. */
    guint32 count;
} AutomatonState;

typedef enum {
    PRUNE_REVERSALS,  /* It drops only a move that undoes the last, so it keeps every solution. */
    PRUNE_DUPLICATES, /* It keeps at least one of the shortest solutions. */
    PRUNINGS,
} Pruning;

/* Gives the states, of which a search starts in the one numbered as the blank's cell. They are
 * built on the first call for each size of board. This is thread-safe. */
const AutomatonState *automaton_get(const SlidingRules *rules, Pruning pruning);
