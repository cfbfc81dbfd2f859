/* The best move so far: alpha-beta with the evaluation function, one move deeper each time. */
#pragma once

#include "puzzles/connect4/solver/bitboard.h"
#include "search/search.h"

enum { BEST_MOVE_BITS = 14 };

typedef struct {
    guint column;
    int hundredths; /* For the side to move. A win that it sees is the most that an estimate is. */
    guint look_ahead;
    guint64 work; /* The positions that it has made, over all its rounds. */

    /* Private. */
    Search *search;
    guint8
        best_moves[1 << BEST_MOVE_BITS]; /* By a position's hash: its last best column, from 1. */
} Deepening;

/* It belongs to the search. */
Deepening *deepening_new(Search *search);

/* Chooses among `cells`, which are safe moves, where the side to move cannot win at once. A
 * look-ahead of 1 always succeeds. A longer one that the search's end cuts short changes only the
 * column, and only for one that it has seen to be better. */
void deepening_run(Deepening *deepening, const Bitboard *start, Cells cells, guint look_ahead);
