/* Move ordering. One pass gives each move of a position a lower bound on its score, a rank, and its
 * child's key. This is most of the null-window search's work. It has no branches, so that the
 * compiler can give each column a vector lane. */
#pragma once

#include "puzzles/connect4/solver/canonical-key.h"
#include "search/system/simd.h"

enum { MOVE_SCAN_LANES = 8 };

/* Each array is indexed by column. */
typedef struct {
    /* Each holds a value times MOVE_SCAN_LANES plus the column, so that the maximum also tells its
     * column. They are 0 where there is no move. */
    Cells lower_bounds[MOVE_SCAN_LANES]; /* On the move's score, plus MOST_SCORE. */
    Cells ranks[MOVE_SCAN_LANES];

    /* The rest describe the position after the move. */
    Cells safe[MOVE_SCAN_LANES]; /* None where there is no move. */
    Cells opponent_threats[MOVE_SCAN_LANES];
    Cells own[MOVE_SCAN_LANES], other[MOVE_SCAN_LANES],
        mirrored[MOVE_SCAN_LANES]; /* The parts of its CanonicalKey. */
} MoveScan;

/* Scans the moves to `cells`, which must be safe. */
typedef void (*MoveScanner)(const Bitboard *board, Cells cells, MoveScan *scan);

MoveScanner move_scanner_for(Simd wanted);

static inline Cells move_scan_greatest(const Cells *lanes)
{
    Cells left = MAX(MAX(lanes[0], lanes[1]), MAX(lanes[2], lanes[3]));
    return MAX(left, MAX(MAX(lanes[4], lanes[5]), lanes[6]));
}

/* Returns the column with the highest lower bound, and stores that bound in `score`. */
static inline guint move_scan_best_bound(const MoveScan *scan, int *score)
{
    Cells greatest = move_scan_greatest(scan->lower_bounds);
    *score = (int)(greatest / MOVE_SCAN_LANES) - MOST_SCORE;
    return greatest % MOVE_SCAN_LANES;
}

/* Removes and returns the move in column `first` if there is one, or else the highest ranked. */
static inline guint move_scan_take(MoveScan *scan, guint first)
{
    guint column =
        scan->ranks[first] != 0 ? first : move_scan_greatest(scan->ranks) % MOVE_SCAN_LANES;
    scan->ranks[column] = 0;
    return column;
}

static inline Bitboard move_scan_child(const MoveScan *scan, const Bitboard *board, guint column)
{
    Cells cell = bitboard_playable(board) & four_column(column);
    return (Bitboard){board->own ^ board->filled, board->filled | cell,
                      board->opponent_threats & ~cell, scan->opponent_threats[column],
                      board->moves + 1};
}

static inline CanonicalKey move_scan_key(const MoveScan *scan, guint column)
{
    return (CanonicalKey){scan->own[column], scan->other[column], scan->mirrored[column]};
}
