/* Drops the moves that only lead where another short run of moves has led (Taylor and Korf, 1993).
 * Of the runs that have the same effect from the same cell, it keeps the first by length and then
 * by the order of moves. The first shortest solution in that order has only such runs in it. */
#pragma once

#include "puzzles/sliding/rules.h"

typedef struct {
    guint16 next[DIRECTIONS];
    guint16 moves; /* A bit for each that is kept. */
} AutomatonState;

/* A search starts in the state whose number is the blank's cell. It is made on the first call, from
 * the rules of any 4×4 board. Safe on any thread. */
const AutomatonState *automaton_get(const SlidingRules *rules);
