/* The transposition table's key, which leaves out all that cannot affect the result. Positions with
 * the same key have the same score and best moves, and mirror images share a key.
 *
 * The key has the height of each column, each side's threats, and the discs in its lines that can
 * still become a four. A line cannot if it holds a disc of the other side, or passes through a cell
 * that ends the game anyway, or through one that the game never reaches. */
#pragma once

#include "puzzles/connect4/solver/bitboard.h"

/* Each side's threats and relevant discs. The lowest cell of a column that is in both sets marks
 * its height. That hides a threat in that cell, so the position must have no playable threat. */
typedef struct {
    Cells own, other;
    Cells mirrored; /* All ones if the key is that of the mirror image, or else 0. */
} CanonicalKey;

/* Gives the empty cells that play can reach. The game ends at a threat of both sides, or at the
 * upper of two stacked threats of one side. */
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

    /* The smaller of the position and its mirror image is the key for both. */
    Cells image = cells_mirrored(own), mirrored = (Cells)((gint64)(image - own) >> 63);
    return (CanonicalKey){either(mirrored, image, own),
                          either(mirrored, cells_mirrored(other), other), mirrored};
}
