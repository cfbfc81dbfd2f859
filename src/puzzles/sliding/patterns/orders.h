/* The orders in which a pattern's tiles can lie along its cells, numbered by their Lehmer codes.
 * The goal's is 0. A slide sideways keeps the order, and one up or down takes its tile past at most
 * three others. */
#pragma once

#include "puzzles/sliding/patterns/shapes.h"

typedef guint16 Order;

typedef struct {
    guint count;
    /* By the tile's rank before and after a slide, and then by the order before it. */
    const Order *after[MOST_PATTERN_TILES][MOST_PATTERN_TILES];
    Order *memory;
} Orders;

void orders_init(Orders *orders, guint tiles);
void orders_clear(Orders *orders);

/* The homes are any numbers that rise in the goal's order. */
Order order_of(const guint8 *homes, guint tiles);

static inline const Order *orders_after(const Orders *orders, CellSet cells, Slide slide)
{
    return orders
        ->after[cells_rank(cells, slide.from)][cells_rank(cells_after(cells, slide), slide.to)];
}
