/* N-Queens as a constraint problem. Rows and columns count from 0 here, and row 0 is at the top.
 *
 * A state keeps no board. It is each row's column plus one, or 0 for none, and then a bit for each
 * line that a queen is on: the columns, and the diagonals of each direction. */
#pragma once

#include "puzzle/position.h"
#include "puzzle/text/number-row.h"
#include "search/strategy.h"

enum { MOST_QUEENS = 64, QUEENS_SYMMETRIES = 8 };

typedef struct {
    Instance instance;
    guint size;
} QueensRules;

/* `columns` has each row's column from 1, or 0 for none. Queens may attack one another. */
Position *queens_position_new(const NumberRow *columns);
NumberRow queens_columns(const Position *position);

static inline guint queens_size(const Position *position)
{
    return ((const QueensRules *)position->instance)->size;
}

typedef enum { LINE_COLUMN, LINE_RISING, LINE_FALLING, LINE_KINDS } LineKind;

/* Which line of that kind a square is on, from 0. */
static inline guint queens_line(guint size, LineKind kind, guint row, guint column)
{
    return kind == LINE_COLUMN   ? column
           : kind == LINE_RISING ? row + column
                                 : row + size - 1 - column;
}

gboolean queens_line_is_taken(guint size, const guint8 *state, LineKind kind, guint line);

/* The row of the first queen in another row that attacks a square; `size` if none does. */
guint queens_attacker(guint size, const guint8 *state, guint row, guint column);

/* Writes each row's column after one of the symmetries, of which 0 changes nothing. The queens must
 * be on different columns. */
void queens_reflect(guint size, const guint8 *columns, guint symmetry, guint8 *image);

/* A move puts a queen on a safe square of an empty row. A manual move may also lift one. */
#define QUEENS_LIFT ((Move)1 << 16)

static inline Move queens_move(guint row, guint column)
{
    return row * MOST_QUEENS + column;
}

static inline guint queens_move_row(Move move)
{
    return (move & ~QUEENS_LIFT) / MOST_QUEENS;
}

static inline guint queens_move_column(Move move)
{
    return move % MOST_QUEENS;
}

extern const Strategy queens_bitmask;
extern const Strategy queens_halves;

enum { FIRST_INDEX_UNKNOWN = 2 };

/* What the settings say about a text. */
typedef struct {
    guint size;        /* 0 if it is not known. */
    guint first_index; /* Of the rows and columns in pairs: 0, 1 or FIRST_INDEX_UNKNOWN. */
} QueensHints;

/* Reads each row's column, a picture of the board, or the queens' rows and columns in pairs. */
Position *queens_read(const char *text, QueensHints hints, GError **error);
char *queens_format(const Position *position);
