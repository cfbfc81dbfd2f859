/* The geometry of a pattern on a board.
 *
 * A pattern tracks only some of the tiles, and moving the others costs nothing. So all that matters
 * about the blank is its region: the connected free cells around it. A shape is the set of cells
 * that the pattern's tiles hold, with one such region. A shape and a permutation of the tiles make
 * an abstract state. */
#pragma once

#include <glib.h>

enum { MOST_CELLS = 25, MOST_PATTERN_TILES = 8, MOST_REGIONS = 8 };
enum { MOST_SLIDES = 4 * MOST_PATTERN_TILES };

/* A bit for each cell. */
typedef guint32 CellSet;

typedef struct {
    guint8 width, height;
} BoardSize;

static inline guint board_cells(BoardSize board)
{
    return (guint)board.width * board.height;
}

static inline gboolean board_size_equal(BoardSize a, BoardSize b)
{
    return a.width == b.width && a.height == b.height;
}

/* Sets of cells are numbered in increasing order. Those that differ only in the first LOW_CELLS
 * cells make a block, so two small tables give a set's number. */
enum { LOW_CELLS = 13, SHAPE_CODE_SHIFT = 2 * MOST_CELLS };

typedef struct {
    guint32 first_set, first_shape;
} SetBlock;

/* The numbering of all the shapes of so many tiles on one board. */
typedef struct {
    const SetBlock *blocks;
    /* By set: the number of each cell's region and, at the top, its first shape in its block. */
    const guint64 *codes;
    guint region_bits, region_mask;

    BoardSize board;
    guint tiles;
    guint count;
    guint set_count;
    const CellSet *sets;
    CellSet all, left_column, right_column, odd_cells;
} Shapes;

/* By the low cells of a set: its number within its block. shapes_get() fills it. */
extern guint16 numbers_in_block[1 << LOW_CELLS];

/* This is quick, and enough for finding regions and slides. */
Shapes shapes_unnumbered(BoardSize board);

/* The result lasts as long as the process. This is thread-safe. */
const Shapes *shapes_get(BoardSize board, guint tiles);

static inline guint shape_of(const Shapes *shapes, CellSet cells, guint blank)
{
    const SetBlock *block = &shapes->blocks[cells >> LOW_CELLS];
    guint64 code = shapes->codes[block->first_set + numbers_in_block[cells % (1U << LOW_CELLS)]];
    return block->first_shape + (guint)(code >> SHAPE_CODE_SHIFT) +
           ((guint)(code >> shapes->region_bits * blank) & shapes->region_mask);
}

static inline guint cells_count(CellSet cells)
{
    return (guint)__builtin_popcount(cells);
}

/* How many of the cells come before this one. */
static inline guint cells_rank(CellSet cells, guint cell)
{
    return cells_count(cells & ((1U << cell) - 1));
}

/* Every slide changes this parity. */
static inline guint cells_parity(const Shapes *shapes, CellSet cells)
{
    return cells_count(cells & shapes->odd_cells) % 2;
}

/* Lists the regions of the free cells in the order of their shapes, and returns how many. */
guint shape_regions(const Shapes *shapes, CellSet cells, CellSet regions[MOST_REGIONS]);

/* The blank's region. */
CellSet shape_region(const Shapes *shapes, CellSet cells, guint blank);

typedef struct {
    guint8 from, to;
} Slide;

static inline CellSet cells_after(CellSet cells, Slide slide)
{
    return cells ^ 1U << slide.from ^ 1U << slide.to;
}

/* Lists each way for one of the tiles to slide into the region, and returns how many. */
guint shape_slides(const Shapes *shapes, CellSet cells, CellSet region, Slide slides[MOST_SLIDES]);
