/* A left-right reflection reverses the bottom half's set of columns, and a top-bottom one exchanges
 * it with the top half's. So of up to four equivalent sets, only the least is counted.
 *
 * On an odd board with an empty centre, the middle row has a queen and the middle column another.
 * They are at different distances from the centre, or they would share a diagonal. Of a solution's
 * eight images, just two have the column's queen above the centre and the nearer to it, and those
 * mirror each other. That breaks all eight symmetries. */
#include "puzzles/queens/solver/symmetry-breaking.h"

#include "puzzles/queens/rules.h"

/* A half touches at most this many diagonals of one direction, so their numbers may wrap round. */
enum { DIAGONALS_HELD = 32 };

static LineMask diagonals_of(guint size, guint row, guint column)
{
    guint first_shared = top_half_rows(size);
    guint rising = (queens_line(size, LINE_RISING, row, column) - first_shared) % DIAGONALS_HELD;
    guint falling = (queens_line(size, LINE_FALLING, row, column) - first_shared) % DIAGONALS_HELD;
    return (LineMask)1 << 2 * rising | (LineMask)2 << 2 * falling;
}

/* The middle column's queen sets a bit for its distance from the centre, and the middle row's queen
 * sets those for its own distance and all greater ones. These are bits that the top half's
 * diagonals leave unused. The widest board has just enough, since distance 1 needs none. */
static void keep_column_queen_nearer(Squares *squares)
{
    guint middle = squares->size / 2;
    for (guint distance = 2; distance <= middle; distance++) {
        LineMask mask = (LineMask)1 << (shared_diagonal_bits(squares->size) + distance - 2);
        squares->masks[middle - distance][middle] |= mask;
        for (guint column = middle - distance; column <= middle + distance; column++)
            squares->masks[middle][column] |= mask;
    }
    squares->open[middle] &= ~(7U << middle >> 1); /* The centre, and the squares beside it. */
}

static void keep_queen_on_centre(Squares *squares)
{
    guint size = squares->size, middle = size / 2;
    for (guint row = 0; row < size; row++)
        squares->open[row] &= ~(1U << middle | 1U << row | 1U << (size - 1 - row));
    squares->open[middle] = 1U << middle;
}

Squares squares_for_case(guint size, CentreCase centre)
{
    Squares squares = {.size = size};
    for (guint row = 0; row < size; row++) {
        squares.open[row] = (1U << size) - 1;
        for (guint column = 0; column < size; column++)
            squares.masks[row][column] = diagonals_of(size, row, column);
    }
    if (centre == ON_CENTRE)
        keep_queen_on_centre(&squares);
    if (centre == OFF_CENTRE)
        keep_column_queen_nearer(&squares);
    return squares;
}

static guint32 mirrored(guint size, guint32 columns)
{
    guint32 image = 0;
    for (; columns != 0; columns &= columns - 1)
        image |= 1U << (size - 1 - __builtin_ctz(columns));
    return image;
}

guint symmetry_weight(guint size, CentreCase centre, guint32 bottom)
{
    guint32 middle = centre == ANY_CENTRE ? 0 : 1U << size / 2;
    guint32 image = mirrored(size, bottom), sides = ((1U << size) - 1) ^ middle;
    guint mirrors = image == bottom ? 1 : 2;

    if (bottom & middle || image < bottom)
        return 0;
    if (centre == OFF_CENTRE)
        return 4 * mirrors;
    guint32 least_top = MIN(sides ^ bottom, sides ^ image);
    return least_top < bottom ? 0 : least_top == bottom ? mirrors : 2 * mirrors;
}
