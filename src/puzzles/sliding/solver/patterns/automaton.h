/* Finite-state machine pruning of duplicate move sequences (Taylor and Korf, 1993). Of the short
 * sequences with the same effect from the same cell, it keeps the first by length and then by the
 * order of moves. The first shortest solution in that order contains only such sequences. */
#pragma once

#include "puzzles/sliding/rules.h"

typedef struct {
    guint16 next[DIRECTIONS];
    guint16 moves; /* A bit for each move that is not pruned. */
} AutomatonState;

/* Gives the states, of which a search starts in the one numbered as the blank's cell. They are
 * built on the first call, from the rules of any 4×4 board. This is thread-safe. */
const AutomatonState *automaton_get(const SlidingRules *rules);
