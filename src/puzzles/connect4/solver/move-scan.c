#include "puzzles/connect4/solver/move-scan.h"

#include "puzzles/connect4/solver/zugzwang.h"

/* These weights order the moves. */
enum {
    RANK_THREAT = 32,
    RANK_STACKED = 64,     /* Two threats on top of each other cannot be stopped. */
    RANK_RIGHT_ROW = 8,    /* Zugzwang gives Red the odd rows and Yellow the even ones. */
    RANK_KEEPS_THREAT = 32 /* Playing just under one's own threat lets it be blocked. */
};

/* The middle columns are best. No column has 0, which means that there is no move. */
static const Cells column_ranks[MOVE_SCAN_LANES] = {2, 9, 18, 21, 17, 10, 1};

#define COLUMN(index) ((((Cells)1 << FOUR_ROWS) - 1) << (index)*FOUR_STRIDE)
G_GNUC_UNUSED static const Cells columns[MOVE_SCAN_LANES] = {
    COLUMN(0), COLUMN(1), COLUMN(2), COLUMN(3), COLUMN(4), COLUMN(5), COLUMN(6)};

/* Ranks the move to `cell`, which led to `child`. */
static inline Cells rank_of(const Bitboard *board, Cells cell, const Bitboard *child)
{
    /* A threat just above one of the other side's is never reached. */
    Cells threats = child->opponent_threats & ~(child->threats << 1) & reachable_cells(child);
    Cells rows = bitboard_to_move(board) == PLAYER_MAX ? ODD_ROWS : EVEN_ROWS;
    return RANK_THREAT * count_cells(threats) +
           (RANK_STACKED & all_if_any(threats & threats >> 1)) +
           (RANK_RIGHT_ROW & all_if_any(threats & rows & ~bitboard_playable(child))) +
           (RANK_KEEPS_THREAT & ~all_if_any(cell << 1 & board->threats));
}

/* Gives a lower bound on the score of the move that led to `child`, plus MOST_SCORE. */
static inline Cells lower_bound_of(const Bitboard *child)
{
    Zugzwang zugzwang = zugzwang_of(child);
    Cells fours = starts_of_fours(child->own | reachable_cells(child));
    Cells unbeaten = ~(all_if_any(zugzwang.possible_fours) & all_if_any(fours));
    Cells by_zugzwang =
        (FOUR_CELLS + 2 - count_cells(zugzwang.filled_at_loss)) / 2; /* score_of_win() */

    Cells least = MOST_SCORE & unbeaten;
    least += by_zugzwang & all_if_any(zugzwang.filled_at_loss);
    int next_disc_wins = MOST_SCORE + score_of_win(child->moves + 1);
    return either(all_if_any(bitboard_safe_moves(child)), least, (Cells)next_disc_wins);
}

static inline void move_scan_column(const Bitboard *board, Cells cell, gsize column, MoveScan *scan)
{
    Bitboard child = bitboard_after_cell(board, cell);
    CanonicalKey key = canonical_key_of(&child);
    Cells rank = rank_of(board, cell, &child) + column_ranks[column], exists = all_if_any(cell);

    scan->lower_bounds[column] = (lower_bound_of(&child) * MOVE_SCAN_LANES + column) & exists;
    scan->ranks[column] = (rank * MOVE_SCAN_LANES + column) & exists;
    scan->safe[column] = bitboard_safe_moves(&child) & exists;
    scan->opponent_threats[column] = child.opponent_threats;
    scan->own[column] = key.own;
    scan->other[column] = key.other;
    scan->mirrored[column] = key.mirrored;
}

__attribute__((flatten)) static void move_scan_in_turn(const Bitboard *board, Cells cells,
                                                       MoveScan *restrict scan)
{
    for (gsize column = 0; column < MOVE_SCAN_LANES; column++)
        scan->lower_bounds[column] = scan->ranks[column] = scan->safe[column] = 0;
    for (; cells != 0; cells &= cells - 1)
        move_scan_column(board, cells & -cells, (guint)__builtin_ctzll(cells) / FOUR_STRIDE, scan);
}

#if HAS_X86_SIMD
/* The compiler turns this loop into vector code, once all that it calls is inlined. */
static inline void move_scan_at_once(Bitboard board, Cells cells, MoveScan *restrict scan)
{
    for (gsize column = 0; column < MOVE_SCAN_LANES; column++)
        move_scan_column(&board, cells & columns[column], column, scan);
}

FOR_AVX2 __attribute__((flatten)) static void move_scan_avx2(const Bitboard *board, Cells cells,
                                                             MoveScan *scan)
{
    move_scan_at_once(*board, cells, scan);
}

FOR_AVX512 __attribute__((flatten)) static void move_scan_avx512(const Bitboard *board, Cells cells,
                                                                 MoveScan *scan)
{
    move_scan_at_once(*board, cells, scan);
}
#endif

MoveScanner move_scanner_for(Simd wanted)
{
    return SIMD_PICK(wanted, move_scan_in_turn, move_scan_avx2, move_scan_avx512);
}
