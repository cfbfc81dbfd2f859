/* What the other side can force without thought, by always answering on top of the last disc.
 *
 * Pair off the empty cells of each column from the top. The follower gets the upper cell of each
 * pair. Cells left over are playable now, and if they are even in number he answers one with
 * another. Should the mover have no four even with all the cells that this may leave him, he cannot
 * win. A column ends early at a threat that falls to the follower. */
#pragma once

#include "puzzles/connect4/bitboard.h"

/* Rows count from 1 here, as in the game's literature. */
#define ODD_ROWS (FOUR_BOTTOM * 0x15)
#define EVEN_ROWS (FOUR_BOTTOM * 0x2a)

static inline gboolean has_four(Cells cells)
{
    return (four_line_starts(cells, FOUR_STRIDE) | four_line_starts(cells, FOUR_STRIDE - 1) |
            four_line_starts(cells, FOUR_STRIDE + 1) | four_line_starts(cells, 1)) != 0;
}

/* Each column up to and with its lowest cell of `ends`, or whole if it has none. */
static inline Cells columns_up_to(Cells ends)
{
    ends |= FOUR_BOTTOM << FOUR_ROWS;
    return (ends ^ (ends - FOUR_BOTTOM)) & FOUR_BOARD;
}

/* The mover's score is at most this. */
static inline int zugzwang_ceiling(const Bitboard *board)
{
    Cells playable = bitboard_playable(board), waiting = board->dangers & ~playable;
    Cells in_play = columns_up_to(waiting & EVEN_ROWS), lower = ODD_ROWS;

    /* Yellow has an odd number of cells before him, unless a column ends on an odd row. */
    if (bitboard_to_move(board) == PLAYER_MIN) {
        Cells odd = waiting & ODD_ROWS & in_play;
        if (odd == 0)
            return MOST_SCORE;
        in_play &= columns_up_to(odd & -odd);
        lower ^= four_column((guint)__builtin_ctzll(odd) / FOUR_STRIDE);
    }
    Cells movers = board->own | (in_play & ~board->filled & (lower | playable));
    if (has_four(movers))
        return MOST_SCORE;
    return has_four(in_play & ~movers) ? -score_of_win(__builtin_popcountll(in_play) - 1) : 0;
}
