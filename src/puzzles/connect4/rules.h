/* Connect Four. A move is a column, from 0. Red is the first player. */
#pragma once

#include "puzzle/game/game-info.h"

#include <string.h>

enum { FOUR_COLUMNS = 7, FOUR_ROWS = 6, FOUR_CELLS = FOUR_COLUMNS * FOUR_ROWS };

/* A bit for each cell, column by column from the bottom. Each column has a spare bit on top, so
 * that no line runs on into the next. */
typedef guint64 Cells;
#define FOUR_STRIDE (FOUR_ROWS + 1)
#define FOUR_BOTTOM ((Cells)0x40810204081)
#define FOUR_BOARD (FOUR_BOTTOM * ((1U << FOUR_ROWS) - 1))

static inline Cells four_cell(guint column, guint row)
{
    return (Cells)1 << (column * FOUR_STRIDE + row);
}

static inline Cells four_column(guint column)
{
    return (((Cells)1 << FOUR_ROWS) - 1) << column * FOUR_STRIDE;
}

/* This population count uses only shifts and adds, so it vectorises on every processor.
 * The compiler's own is a library call, unless the build targets a newer one. */
static inline Cells count_cells(Cells cells)
{
    cells -= cells >> 1 & 0x5555555555555555;
    cells = (cells & 0x3333333333333333) + (cells >> 2 & 0x3333333333333333);
    cells = (cells + (cells >> 4)) & 0x0f0f0f0f0f0f0f0f;
    cells += cells >> 8;
    cells += cells >> 16;
    return (cells + (cells >> 32)) & 0xff;
}

/* The columns from the middle outwards, as the better moves tend to lie. */
extern const guint8 four_middle_first[FOUR_COLUMNS];

/* A legal game so far. It includes the order of the moves, because the notation does. */
typedef struct {
    Cells discs[2];            /* By Player. */
    guint8 played[FOUR_CELLS]; /* The column of each move; 0 past the last. */
    guint8 unused[6];
} Rack;

Position *rack_position_new(const Rack *rack);

static inline Rack rack_in_state(const void *state)
{
    Rack rack;
    memcpy(&rack, state, sizeof rack);
    return rack;
}

static inline Rack rack_of(const Position *position)
{
    return rack_in_state(position->state);
}

static inline Cells rack_filled(const Rack *rack)
{
    return rack->discs[PLAYER_MAX] | rack->discs[PLAYER_MIN];
}

static inline guint rack_moves(const Rack *rack)
{
    return (guint)count_cells(rack_filled(rack));
}

static inline Player rack_to_move(const Rack *rack)
{
    return rack_moves(rack) % 2 == 0 ? PLAYER_MAX : PLAYER_MIN;
}

static inline guint rack_height(const Rack *rack, guint column)
{
    return (guint)count_cells(rack_filled(rack) & four_column(column));
}

/* The column must not be full, and the game must not be over. */
void rack_drop(Rack *rack, guint column);
/* The rack must not be empty. */
void rack_take_back(Rack *rack);

/* The first cell of each line of four that lies wholly in `cells`. */
static inline Cells four_line_starts(Cells cells, guint step)
{
    Cells pairs = cells & cells >> step;
    return pairs & pairs >> 2 * step;
}

static inline Cells four_lines_along(Cells cells, guint step)
{
    Cells starts = four_line_starts(cells, step), halves = starts | starts << step;
    return halves | halves << 2 * step;
}

/* Gives those of the cells that lie in a line of four of them. */
static inline Cells four_won_cells(Cells cells)
{
    return four_lines_along(cells, 1) | four_lines_along(cells, FOUR_STRIDE - 1) |
           four_lines_along(cells, FOUR_STRIDE) | four_lines_along(cells, FOUR_STRIDE + 1);
}

/* What the evaluation adds up. A line of four cells is open to a player if the other has no disc in
 * it. */
typedef enum { TERM_THREES, TERM_TWOS, TERM_MIDDLE, TERMS } TermId;

typedef struct {
    const char *name; /* Untranslated. */
    int weight;       /* In hundredths. */
} Term;

extern const Term four_terms[TERMS];

typedef struct {
    int counts[TERMS][2]; /* By Player. */
} TermCounts;

TermCounts rack_count_terms(const Rack *rack);
/* The weighted sum of Red's counts less Yellow's, held within ±0.99. */
Value rack_evaluate(const Rack *rack);
/* The evaluation as a whole number of hundredths. */
enum { MOST_HUNDREDTHS = 99 };
int rack_hundredths(const Rack *rack);
