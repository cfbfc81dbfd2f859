/* Bounds from the follow-up strategy, in which the opponent always plays on top of the last disc.
 *
 * Pair off the empty cells of each column from the top. The follower gets the upper cell of each
 * pair. The cells left over are playable now, and if their number is even the follower answers one
 * with another. If the mover has no four even with all the cells that this leaves, the mover cannot
 * win. A column ends early at a threat in a cell that the follower gets. */
#pragma once

#include "puzzles/connect4/solver/bitboard.h"

/* Rows count from 1 here, as in the game's literature. */
#define ODD_ROWS (FOUR_BOTTOM * 0x15)
#define EVEN_ROWS (FOUR_BOTTOM * 0x2a)

static inline Cells starts_of_fours(Cells cells)
{
    return four_line_starts(cells, FOUR_STRIDE) | four_line_starts(cells, FOUR_STRIDE - 1) |
           four_line_starts(cells, FOUR_STRIDE + 1) | four_line_starts(cells, 1);
}

/* Gives the whole column that a cell is in, or 0 if there is no cell. */
static inline Cells column_of(Cells cell)
{
    Cells spare = (cell + FOUR_BOARD) & ~FOUR_BOARD;
    return spare - (spare >> FOUR_ROWS);
}

typedef struct {
    Cells possible_fours; /* None if the mover cannot win. */
    Cells filled_at_loss; /* If the mover must lose, the most cells filled by then; else 0. */
} Zugzwang;

static inline Zugzwang zugzwang_of(const Bitboard *board)
{
    Cells playable = bitboard_playable(board), waiting = board->opponent_threats & ~playable;
    Cells in_play = columns_up_to(waiting & EVEN_ROWS);

    /* When Yellow moves, the empty cells are odd in number, unless a column ends on an odd row. */
    Cells yellow = all_if_any((Cells)board->moves & 1), odd = waiting & ODD_ROWS & in_play & yellow;
    odd &= -odd;
    in_play &= columns_up_to(odd);

    Cells lower = ODD_ROWS ^ column_of(odd);
    Cells movers = board->own | (in_play & ~board->filled & (lower | playable));
    Cells possible_fours = starts_of_fours(movers) | (yellow & ~all_if_any(odd) & FOUR_BOARD);
    Cells followers_fours = starts_of_fours(in_play & ~movers);
    return (Zugzwang){possible_fours,
                      in_play & all_if_any(followers_fours) & ~all_if_any(possible_fours)};
}

/* The mover's score is at most this. */
static inline int zugzwang_upper_bound(const Bitboard *board)
{
    Zugzwang zugzwang = zugzwang_of(board);
    if (zugzwang.filled_at_loss != 0)
        return -score_of_win((int)count_cells(zugzwang.filled_at_loss) - 1);
    return zugzwang.possible_fours != 0 ? MOST_SCORE : 0;
}
