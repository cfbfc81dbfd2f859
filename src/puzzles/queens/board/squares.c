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

/* Joining each queen to the last one on its line joins every pair on that line. */
RowSet trace_conflicts(cairo_t *cr, const NumberRow *columns, Point origin, double pitch)
{
    guint8 last_row_from_1[LINE_KINDS][2 * MOST_QUEENS] = {0};
    RowSet conflicting = 0;

    for (guint row = 0; row < columns->length; row++) {
        for (LineKind kind = 0; kind < LINE_KINDS && columns->numbers[row] != 0; kind++) {
            guint line = queens_line(columns->length, kind, row, columns->numbers[row] - 1);
            guint other = last_row_from_1[kind][line];
            last_row_from_1[kind][line] = (guint8)(row + 1);
            if (other-- == 0)
                continue;
            conflicting |= row_bit(row) | row_bit(other);
            trace_line(cr, queen_centre(columns, other, origin, pitch),
                       queen_centre(columns, row, origin, pitch));
        }
    }
    return conflicting;
}
