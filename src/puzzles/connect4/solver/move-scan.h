/* One look at all the moves of a position: what each is sure to score, how promising it is, and
 * what the prover needs to go on from it. It is most of the prover's work, and has no branches, so
 * that a processor with vectors can give each column a lane. */
#pragma once

#include "puzzles/connect4/solver/canonical-key.h"
#include "search/system/simd.h"

enum { MOVE_SCAN_LANES = 8 };

/* By column. */
typedef struct {
    /* Each is a value times MOVE_SCAN_LANES plus the column, so the greatest tells whose it is.
     * They are 0 where there is no move. */
    Cells lower_bounds[MOVE_SCAN_LANES]; /* The least that the move scores, counted from
                                            -MOST_SCORE. */
    Cells ranks[MOVE_SCAN_LANES];

    /* Of the position after the move. */
    Cells safe[MOVE_SCAN_LANES]; /* None where there is no move. */
    Cells opponent_threats[MOVE_SCAN_LANES];
    Cells own[MOVE_SCAN_LANES], other[MOVE_SCAN_LANES],
        mirrored[MOVE_SCAN_LANES]; /* Its essence. */
} MoveScan;

/* `cells` are safe moves. */
typedef void (*MoveScanner)(const Bitboard *board, Cells cells, MoveScan *scan);

MoveScanner move_scanner_for(Simd wanted);

static inline Cells move_scan_greatest(const Cells *lanes)
{
    Cells left = MAX(MAX(lanes[0], lanes[1]), MAX(lanes[2], lanes[3]));
    return MAX(left, MAX(MAX(lanes[4], lanes[5]), lanes[6]));
}

/* The move with the highest floor. It gives that floor in `score`. */
static inline guint move_scan_best_bound(const MoveScan *scan, int *score)
{
    Cells greatest = move_scan_greatest(scan->lower_bounds);
    *score = (int)(greatest / MOVE_SCAN_LANES) - MOST_SCORE;
    return greatest % MOVE_SCAN_LANES;
}

/* The move in column `first` if there is one, and else the likeliest. None is taken twice. */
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
