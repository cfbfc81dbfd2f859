/* The board's items are its squares, row by row. They outnumber the bits of an ItemSet, so in
 * `blamed` a bit stands for a row's queen, and `selected` is the square that was refused. */
#pragma once

#include "board/layout.h"
#include "puzzles/queens/rules.h"

/* Rows and columns count from 0. */
typedef struct {
    guint row, column;
} Square;

/* A bit for each row. */
typedef guint64 RowSet;

static inline RowSet row_bit(guint row)
{
    return (RowSet)1 << row;
}

static inline ItemId square_item(guint size, Square square)
{
    return (ItemId)(square.row * size + square.column);
}

static inline Square square_of_item(guint size, ItemId item)
{
    return (Square){(guint)item / size, (guint)item % size};
}

static inline Square square_of_move(Move move)
{
    return (Square){queens_move_row(move), queens_move_column(move)};
}

/* The row must have a queen. */
static inline Square square_of_queen(const NumberRow *columns, guint row)
{
    return (Square){row, columns->numbers[row] - 1};
}

static inline gboolean square_has_queen(const NumberRow *columns, Square square)
{
    return columns->numbers[square.row] == square.column + 1;
}

/* The queens of other rows that attack the square. */
RowSet square_attackers(const NumberRow *columns, Square square);
