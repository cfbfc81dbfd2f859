/* Null-window alpha-beta to the end of the game: does a position score at least some target?
 *
 * At each position it first scans all the moves, and then looks each up in the transposition table.
 * Only if neither gives a cut-off does it search them, the most promising first. */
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
    guint64 last_pause; /* The nodes expanded by then. */
    struct {
        guint8 tried, count;
    } path[FOUR_CELLS]; /* By the number of discs. */
} NullWindow;

/* A result of at least `target` is a lower bound on the score, and any other is an upper bound. It
 * is invalid if the search has ended. The side to move must not be able to win at once. */
int null_window_test(NullWindow *nws, const Bitboard *board, int target);

/* Lists the safe moves to try for the target. If one is known to reach it, only that one is listed.
 * Otherwise any move in `first_column` comes first. */
void null_window_list_children(const NullWindow *nws, const Bitboard *board, int target,
                               guint first_column, Children *children);

/* Records which move of a position is being searched, for null_window_progress(). */
static inline void null_window_note_move(NullWindow *nws, const Bitboard *board, guint tried,
                                         guint count)
{
    nws->path[board->moves].tried = (guint8)tried;
    nws->path[board->moves].count = (guint8)count;
}

/* Estimates how much of the current test of `start` is done, from 0 to 1. */
double null_window_progress(const NullWindow *nws, const Bitboard *start);
