/* Null-window alpha-beta to the end of the game: does a position score at least some target?
 *
 * At each position it surveys all the moves first, and then asks the table about each. Only if
 * neither shows one that reaches the target does it search them, the likeliest first. */
#pragma once

#include "puzzles/connect4/solver/move-scan.h"
#include "puzzles/connect4/solver/transposition-table.h"

typedef struct {
    Search *search;
    TranspositionTable *tt;
    MoveScanner scan;
    /* Called every few hundred nodes. It may do work of its own in the same search. */
    void (*pause)(void *data);
    void *data;

    /* Private. */
    guint64 next_pause;
    struct {
        guint8 tried, count;
    } path[FOUR_CELLS]; /* By the number of discs. */
} NullWindowSearch;

/* If the result is at least `target`, the score is at least the result; if not, at most. It means
 * nothing once the search has ended. The side to move must not be able to win at once. */
int null_window_test(NullWindowSearch *nws, const Bitboard *board, int target);

/* The moves of a position, with first any that is already known to reach the target. */
void null_window_list_children(const NullWindowSearch *nws, const Bitboard *board, int target,
                               guint first_column, Children *children);

/* Notes which move of a position is in hand, for null_window_progress(). */
static inline void null_window_note_move(NullWindowSearch *nws, const Bitboard *board, guint tried,
                                         guint count)
{
    nws->path[board->moves].tried = (guint8)tried;
    nws->path[board->moves].count = (guint8)count;
}

/* A guess, from 0 to 1, at how much is done of the test in hand of `start`. */
double null_window_progress(const NullWindowSearch *nws, const Bitboard *start);
