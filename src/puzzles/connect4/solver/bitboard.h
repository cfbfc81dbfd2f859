/* A position as the solver sees it: from the side to move, and without the order of its moves.
 *
 * A score is 0 for a draw. Otherwise it is 22 minus the winner's discs at the win, negated if the
 * side to move loses. It does not depend on where the search began. */
#pragma once

#include "puzzles/connect4/rules.h"

enum { MOST_SCORE = FOUR_CELLS / 2, NO_COLUMN = FOUR_COLUMNS };

typedef struct {
    Cells own;
    Cells filled;
    Cells threats;          /* The empty cells that would give the side to move four in a line. */
    Cells opponent_threats; /* The same for the opponent. */
    int moves;
} Bitboard;

/* The moves of a position, most promising first. */
typedef struct {
    guint count;
    guint8 order[FOUR_COLUMNS];    /* Columns. */
    Bitboard boards[FOUR_COLUMNS]; /* By column. */
} Children;

Bitboard bitboard_of(const Rack *rack);
Bitboard bitboard_after(const Bitboard *board, guint column);

/* Lists the moves to `cells`, which must be playable. A move in column `first` is put first. */
void bitboard_list_children(const Bitboard *board, Cells cells, guint first, Children *children);

/* Gives the column nearest to the middle that has one of the cells. */
guint middlemost_column(Cells cells);

/* Gives all ones, or 0 if there are no cells. Masks replace branches so that loops vectorise. */
static inline Cells all_if_any(Cells cells)
{
    return (Cells)((gint64)-cells >> 63);
}

static inline Cells either(Cells mask, Cells if_all, Cells if_none)
{
    return (if_all & mask) | (if_none & ~mask);
}

static inline Cells completions_along(Cells discs, guint step)
{
    Cells two_before = discs << step & discs << 2 * step;
    Cells two_after = discs >> step & discs >> 2 * step;
    return (two_before & (discs << 3 * step | discs >> step)) |
           (two_after & (discs >> 3 * step | discs << step));
}

static inline Cells threats_of(Cells discs, Cells filled)
{
    Cells on_top = discs << 1 & discs << 2 & discs << 3;
    return (on_top | completions_along(discs, FOUR_STRIDE - 1) |
            completions_along(discs, FOUR_STRIDE) | completions_along(discs, FOUR_STRIDE + 1)) &
           (FOUR_BOARD ^ filled);
}

static inline Bitboard bitboard_after_cell(const Bitboard *board, Cells cell)
{
    Cells filled = board->filled | cell;
    return (Bitboard){board->own ^ board->filled, filled, board->opponent_threats & ~cell,
                      threats_of(board->own | cell, filled), board->moves + 1};
}

/* Gives the score of a win by the disc that is played after `moves` others. */
static inline int score_of_win(int moves)
{
    return (FOUR_CELLS + 1 - moves) / 2;
}

static inline Player bitboard_to_move(const Bitboard *board)
{
    return board->moves % 2 == 0 ? PLAYER_MAX : PLAYER_MIN;
}

static inline Cells bitboard_playable(const Bitboard *board)
{
    return (board->filled + FOUR_BOTTOM) & FOUR_BOARD;
}

static inline Cells bitboard_wins(const Bitboard *board)
{
    return bitboard_playable(board) & board->threats;
}

/* The moves after which the other side cannot win at once. */
static inline Cells bitboard_safe_moves(const Bitboard *board)
{
    Cells playable = bitboard_playable(board), blocks = playable & board->opponent_threats;
    Cells choice = blocks | (playable & ~all_if_any(blocks));
    return choice & ~all_if_any(blocks & (blocks - 1)) & ~(board->opponent_threats >> 1);
}

/* Each column holds the mover's discs under a bit that marks its height. */
static inline guint64 bitboard_key(const Bitboard *board)
{
    return board->own + board->filled + FOUR_BOTTOM;
}

/* Gives each column up to and including its lowest cell in `ends`, or all of it if it has none. */
static inline Cells columns_up_to(Cells ends)
{
    ends |= FOUR_BOTTOM << FOUR_ROWS;
    return (ends ^ (ends - FOUR_BOTTOM)) & FOUR_BOARD;
}

/* Mirrors the board left to right. The spare bits are mirrored too, so it also works on keys. */
static inline Cells cells_mirrored(Cells cells)
{
    const Cells column = ((Cells)1 << FOUR_STRIDE) - 1;
    const Cells three = ((Cells)1 << 3 * FOUR_STRIDE) - 1;
    const Cells outer = column | column << 4 * FOUR_STRIDE;
    Cells swapped = (cells & three) << 4 * FOUR_STRIDE | cells >> 4 * FOUR_STRIDE;
    return (cells & column << 3 * FOUR_STRIDE) | (swapped & outer << FOUR_STRIDE) |
           (swapped & outer) << 2 * FOUR_STRIDE | (swapped >> 2 * FOUR_STRIDE & outer);
}
