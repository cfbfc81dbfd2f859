/* The geometry of a pattern on the 4×4 board.
 *
 * A pattern tracks only some of the tiles, and moving the others costs nothing. So all that matters
 * about the blank is its region: the connected free cells around it. A shape is the set of cells
 * that the pattern's tiles hold, with one such region. A shape and a permutation of the tiles make
 * an abstract state. */
#pragma once

#include <glib.h>

enum { SIDE = 4, CELLS = SIDE * SIDE, MOST_PATTERN_TILES = 8, MOST_SLIDES = 24 };

/* A bit for each cell. */
typedef guint16 CellSet;

/* For each set of cells: its first shape in the low 16 bits, then 3 bits for each cell's region. */
extern guint64 shape_codes[1 << CELLS];

/* This must be called before the other functions here. It is thread-safe. */
void shapes_prepare(void);

/* Shapes are numbered from 0 among those of as many tiles. */
guint shapes_count(guint tiles);

static inline guint shape_of(CellSet cells, guint blank)
{
    guint64 code = shape_codes[cells];
    return (guint)(code & 0xffff) + (guint)(code >> (16 + 3 * blank) & 7);
}

static inline guint cells_count(guint cells)
{
    return (guint)__builtin_popcount(cells);
}

/* How many of the cells come before this one. */
static inline guint cells_rank(CellSet cells, guint cell)
{
    return cells_count(cells & ((1U << cell) - 1));
}

/* Every slide changes this parity. */
static inline guint cells_parity(CellSet cells)
{
    return cells_count(cells & 0x5a5a) % 2;
}

/* The blank's region. */
CellSet shape_region(CellSet cells, guint blank);

typedef struct {
    guint8 from, to;
} Slide;

static inline CellSet cells_after(CellSet cells, Slide slide)
{
    return (CellSet)(cells ^ 1U << slide.from ^ 1U << slide.to);
}

/* Lists each way for one of the tiles to slide into the region, and returns how many. */
guint shape_slides(CellSet cells, CellSet region, Slide slides[MOST_SLIDES]);
