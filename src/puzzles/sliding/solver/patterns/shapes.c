#include "puzzles/sliding/solver/patterns/shapes.h"

#include <pthread.h>

guint16 numbers_in_block[1 << LOW_CELLS];

static CellSet neighbours_of(const Shapes *shapes, CellSet cells)
{
    return (cells << shapes->board.width | cells >> shapes->board.width |
            (cells & ~shapes->right_column) << 1 | (cells & ~shapes->left_column) >> 1) &
           shapes->all;
}

/* On the larger boards a code can number only four regions. In the rare set that has more, the rest
 * count as one. That can only lower a distance, so the tables still never overestimate. */
guint shape_regions(const Shapes *shapes, CellSet cells, CellSet regions[MOST_REGIONS])
{
    guint count = 0;
    for (CellSet rest = shapes->all & ~cells; rest != 0; rest ^= regions[count++]) {
        CellSet region = count == shapes->region_mask ? rest : rest & -rest;
        for (CellSet before = 0; region != before;) {
            before = region;
            region |= neighbours_of(shapes, region) & rest;
        }
        regions[count] = region;
    }
    return count;
}

CellSet shape_region(const Shapes *shapes, CellSet cells, guint blank)
{
    CellSet regions[MOST_REGIONS];
    for (guint i = shape_regions(shapes, cells, regions); i-- > 0;)
        if (regions[i] >> blank & 1)
            return regions[i];
    g_assert_not_reached();
}

guint shape_slides(const Shapes *shapes, CellSet cells, CellSet region, Slide slides[MOST_SLIDES])
{
    guint count = 0;
    for (CellSet tiles = cells & neighbours_of(shapes, region); tiles != 0; tiles &= tiles - 1) {
        guint8 from = (guint8)__builtin_ctz(tiles);
        for (CellSet holes = region & neighbours_of(shapes, 1U << from); holes != 0;
             holes &= holes - 1)
            slides[count++] = (Slide){from, (guint8)__builtin_ctz(holes)};
    }
    return count;
}

/* The next greater set of as many cells, by Gosper's method. */
static CellSet next_set(CellSet cells)
{
    CellSet carried = cells + (cells & -cells);
    return carried | (cells ^ carried) >> (2 + __builtin_ctz(cells));
}

static void list_sets(Shapes *shapes)
{
    GArray *sets = g_array_new(FALSE, FALSE, sizeof(CellSet));
    for (CellSet cells = (1U << shapes->tiles) - 1; cells <= shapes->all; cells = next_set(cells))
        g_array_append_val(sets, cells);
    shapes->set_count = sets->len;
    shapes->sets = (void *)g_array_free(sets, FALSE);
}

static void number_shapes(Shapes *shapes)
{
    SetBlock *blocks = g_new0(SetBlock, (shapes->all >> LOW_CELLS) + 1);
    guint64 *codes = g_new(guint64, shapes->set_count);

    for (guint set = 0; set < shapes->set_count; set++) {
        CellSet cells = shapes->sets[set], regions[MOST_REGIONS];
        SetBlock *block = &blocks[cells >> LOW_CELLS];
        guint count = shape_regions(shapes, cells, regions);

        if (numbers_in_block[cells % (1U << LOW_CELLS)] == 0)
            *block = (SetBlock){set, shapes->count};
        codes[set] = (guint64)(shapes->count - block->first_shape) << SHAPE_CODE_SHIFT;
        for (guint64 number = 1; number < count; number++)
            for (CellSet rest = regions[number]; rest != 0; rest &= rest - 1)
                codes[set] |= number << shapes->region_bits * (guint)__builtin_ctz(rest);
        shapes->count += count;
    }
    shapes->blocks = blocks;
    shapes->codes = codes;
}

Shapes shapes_unnumbered(BoardSize board)
{
    guint bits = MIN(3, SHAPE_CODE_SHIFT / board_cells(board));
    Shapes shapes = {.region_bits = bits, .region_mask = (1U << bits) - 1, .board = board};

    for (guint cell = 0; cell < board_cells(board); cell++) {
        guint row = cell / board.width, column = cell % board.width;
        shapes.all |= 1U << cell;
        shapes.left_column |= (CellSet)(column == 0) << cell;
        shapes.right_column |= (CellSet)(column + 1 == board.width) << cell;
        shapes.odd_cells |= (row + column) % 2 << cell;
    }
    return shapes;
}

static Shapes *shapes_new(BoardSize board, guint tiles)
{
    Shapes *shapes = g_new(Shapes, 1);
    *shapes = shapes_unnumbered(board);
    shapes->tiles = tiles;
    list_sets(shapes);
    number_shapes(shapes);
    return shapes;
}

static void number_low_cells(void)
{
    guint16 counts[LOW_CELLS + 1] = {0};
    for (CellSet cells = 0; cells < G_N_ELEMENTS(numbers_in_block); cells++)
        numbers_in_block[cells] = counts[cells_count(cells)]++;
}

const Shapes *shapes_get(BoardSize board, guint tiles)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static GSList *known;
    const Shapes *found = NULL;

    pthread_mutex_lock(&lock);
    if (known == NULL)
        number_low_cells();
    for (const GSList *link = known; link != NULL; link = link->next) {
        const Shapes *shapes = link->data;
        if (board_size_equal(shapes->board, board) && shapes->tiles == tiles)
            found = shapes;
    }
    if (found == NULL) {
        known = g_slist_prepend(known, shapes_new(board, tiles));
        found = known->data;
    }
    pthread_mutex_unlock(&lock);
    return found;
}
