#include "puzzles/connect4/solver/bitboard.h"

/* These weights order the moves. The null-window search uses a finer order, in move-scan.c. */
enum { RANK_THREAT = 4, RANK_STACKED = 8, RANK_FIRST = 1000 };

Bitboard bitboard_of(const Rack *rack)
{
    Cells filled = rack_filled(rack), own = rack->discs[rack_to_move(rack)];
    return (Bitboard){own, filled, threats_of(own, filled), threats_of(own ^ filled, filled),
                      (int)rack_moves(rack)};
}

Bitboard bitboard_after(const Bitboard *board, guint column)
{
    return bitboard_after_cell(board, bitboard_playable(board) & four_column(column));
}

/* Ranks the move that led to `child`. A threat just above one of the opponent's is never reached,
 * and one just above another of the same side's cannot be stopped. */
static inline int rank_of(const Bitboard *child)
{
    Cells threats = child->opponent_threats & ~(child->threats << 1);
    int rank = threats & threats >> 1 ? RANK_STACKED : 0;
    for (; threats != 0; threats &= threats - 1)
        rank += RANK_THREAT;
    return rank;
}

void bitboard_list_children(const Bitboard *board, Cells cells, guint first, Children *children)
{
    int ranks[FOUR_COLUMNS];
    guint count = 0;

    for (guint i = 0; i < FOUR_COLUMNS; i++) {
        guint column = four_middle_first[i];
        Cells cell = cells & four_column(column);
        if (cell == 0)
            continue;
        children->boards[column] = bitboard_after_cell(board, cell);
        int rank = column == first ? RANK_FIRST : rank_of(&children->boards[column]);
        guint place = count++;
        for (; place > 0 && ranks[place - 1] < rank; place--) {
            ranks[place] = ranks[place - 1];
            children->order[place] = children->order[place - 1];
        }
        ranks[place] = rank;
        children->order[place] = (guint8)column;
    }
    children->count = count;
}

guint middlemost_column(Cells cells)
{
    for (guint i = 0; i < FOUR_COLUMNS; i++)
        if (cells & four_column(four_middle_first[i]))
            return four_middle_first[i];
    return NO_COLUMN;
}
