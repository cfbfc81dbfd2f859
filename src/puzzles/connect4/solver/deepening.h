/* Iterative deepening with the evaluation function, which gives the best move so far. */
#pragma once

#include "puzzles/connect4/solver/bitboard.h"
#include "search/search.h"

typedef struct {
    guint column;
    int hundredths; /* For the side to move. A forced win counts as the highest evaluation. */
    guint look_ahead;
    guint64 work; /* The positions generated in all iterations. */

    /* Private. */
    Search *search;
    guint8 *best_moves; /* By hash: the last best column, from 1. NULL until it is needed. */
} Deepening;

/* Any memory that it takes is freed with the search. */
void deepening_init(Deepening *deepening, Search *search);

/* Runs one iteration over the safe moves `cells`. The side to move must not be able to win at once.
 * A look-ahead of 1 always finishes. If a longer one is interrupted, it changes only `column`, and
 * only to a move that it found to be better. */
void deepening_run(Deepening *deepening, const Bitboard *start, Cells cells, guint look_ahead);
