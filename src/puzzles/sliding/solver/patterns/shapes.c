#include "puzzles/sliding/solver/patterns/shapes.h"

#include <pthread.h>

#define LEFT_COLUMN 0x1111U
#define RIGHT_COLUMN 0x8888U

guint64 shape_codes[1 << CELLS];
static guint counts[CELLS + 1];

static guint neighbours_of(guint cells)
{
    return (cells << SIDE | cells >> SIDE | (cells & ~RIGHT_COLUMN) << 1 |
            (cells & ~LEFT_COLUMN) >> 1) &
           G_MAXUINT16;
}

CellSet shape_region(CellSet cells, guint blank)
{
    guint region = 1U << blank;
    for (guint before = 0; region != before;) {
        before = region;
        region |= neighbours_of(region) & ~(guint)cells;
    }
    return (CellSet)region;
}

static guint64 number_shapes(CellSet cells)
{
    guint *count = &counts[cells_count(cells)];
    guint64 code = *count, number = 0;

    for (guint rest = (CellSet)~cells; rest != 0; number++, ++*count) {
        guint region = shape_region(cells, (guint)__builtin_ctz(rest));
        rest ^= region;
        for (; region != 0; region &= region - 1)
            code |= number << (16 + 3 * __builtin_ctz(region));
    }
    return code;
}

static void prepare(void)
{
    for (guint cells = 0; cells < G_N_ELEMENTS(shape_codes); cells++)
        if (cells_count(cells) <= MOST_PATTERN_TILES)
            shape_codes[cells] = number_shapes((CellSet)cells);
}

void shapes_prepare(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, prepare);
}

guint shapes_count(guint tiles)
{
    return counts[tiles];
}

guint shape_slides(CellSet cells, CellSet region, Slide slides[MOST_SLIDES])
{
    guint count = 0;
    for (guint tiles = cells & neighbours_of(region); tiles != 0; tiles &= tiles - 1) {
        guint8 from = (guint8)__builtin_ctz(tiles);
        for (guint holes = region & neighbours_of(1U << from); holes != 0; holes &= holes - 1)
            slides[count++] = (Slide){from, (guint8)__builtin_ctz(holes)};
    }
    return count;
}
