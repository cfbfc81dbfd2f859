#include "puzzles/queens/board/squares.h"

G_STATIC_ASSERT(MOST_QUEENS <= 8 * sizeof(RowSet));

RowSet square_attackers(const NumberRow *columns, Square square)
{
    RowSet attackers = 0;
    for (guint row = 0; row < columns->length; row++) {
        int across = (int)columns->numbers[row] - 1 - (int)square.column;
        if (row != square.row && columns->numbers[row] != 0 &&
            (across == 0 || ABS(across) == ABS((int)row - (int)square.row)))
            attackers |= row_bit(row);
    }
    return attackers;
}
