/* What still matters of a position. Positions that differ in nothing else have the same score and
 * the same best moves, so they share an entry in the table, and so do their mirror images.
 *
 * What matters is the height of each column, each side's threats, and the discs in its lines that
 * can still become a four. A line cannot if it holds a disc of the other side, or passes through a
 * cell that ends the game anyway, or through one that the game never reaches. */
#pragma once

#include "puzzles/connect4/solver/bitboard.h"

/* Each side's threats and the discs that matter. The lowest cell of a column to be in both marks
 * its height. That hides a threat there, so a position must have none that is playable. */
typedef struct {
    Cells own, other;
    Cells mirrored; /* Every bit if it is of the mirror image, and else none. */
} CanonicalKey;

/* The empty cells that play can come to. It ends at a threat of both sides, and at the second of
 * two threats of one side on top of each other. */
static inline Cells reachable_cells(const Bitboard *board)
{
    Cells threats = board->threats, opponent_threats = board->opponent_threats;
    Cells ends = (threats & opponent_threats) | (threats & threats << 1) |
                 (opponent_threats & opponent_threats << 1);
    return columns_up_to(ends) & ~board->filled;
}

static inline Cells canonical_key_of_side(Cells discs, Cells threats, Cells reachable)
{
    return (four_won_cells(discs | (reachable & ~threats)) & discs) | (threats & reachable);
}

static inline CanonicalKey canonical_key_of(const Bitboard *board)
{
    Cells reachable = reachable_cells(board), heights = board->filled + FOUR_BOTTOM;
    Cells own = heights | canonical_key_of_side(board->own, board->threats, reachable);
    Cells other = heights | canonical_key_of_side(board->own ^ board->filled,
                                                  board->opponent_threats, reachable);

    /* The lesser of the two images stands for both. */
    Cells image = cells_mirrored(own), mirrored = (Cells)((gint64)(image - own) >> 63);
    return (CanonicalKey){either(mirrored, image, own),
                          either(mirrored, cells_mirrored(other), other), mirrored};
}
