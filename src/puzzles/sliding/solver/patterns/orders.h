/* The orders in which a pattern's tiles can lie along its cells, numbered by their Lehmer codes.
 * The goal's is 0. A slide sideways keeps the order, and one up or down takes its tile past at most
 * three others. */
#pragma once

#include "puzzles/sliding/solver/patterns/shapes.h"

typedef guint16 Order;

/* A slide changes only the digits of the ranks that its tile passes, so a table of those is enough.
 * It fits the nearest cache, where one of every order does not. */
typedef struct {
    guint32 scale;  /* An order times this has those digits at the top of 32 bits. */
    guint32 values; /* That they can take together. */
    const Order *changes;
} Leap;

typedef struct {
    guint count;
    /* By the tile's rank before and after a slide, and then by the order before it. */
    const Order *after[MOST_PATTERN_TILES][MOST_PATTERN_TILES];
    Leap leaps[MOST_PATTERN_TILES][MOST_PATTERN_TILES]; /* Likewise. */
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

/* The same for one order. */
static inline Order order_after(const Orders *orders, CellSet cells, Slide slide, Order order)
{
    const Leap *leap = &orders->leaps[cells_rank(cells, slide.from)]
                                     [cells_rank(cells_after(cells, slide), slide.to)];
    return (Order)(order + leap->changes[(guint64)(order * leap->scale) * leap->values >> 32]);
}
