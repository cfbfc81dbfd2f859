#include "puzzles/sliding/solver/patterns/orders.h"

#define FARTHEST (SIDE - 1)

static guint factorial(guint number)
{
    return number > 1 ? number * factorial(number - 1) : 1;
}

/* Swapping two neighbours changes only their own two digits. */
static void fill_swap(Order *after, guint tiles, guint rank)
{
    guint unit = factorial(tiles - rank - 2), radix = tiles - rank - 1;
    for (guint order = 0; order < factorial(tiles); order += unit) {
        guint first = order / unit / radix % (radix + 1), second = order / unit % radix;
        guint swapped = first <= second ? (second + 1) * radix + first : second * radix + first - 1;
        for (guint rest = 0; rest < unit; rest++)
            after[order + rest] = (Order)(order + rest + (swapped - first * radix - second) * unit);
    }
}

/* A tile passes one more neighbour. */
static void fill_pass(Orders *orders, Order *after, guint from, guint to)
{
    guint nearly = to > from ? to - 1 : to + 1;
    for (guint order = 0; order < orders->count; order++)
        after[order] = orders->after[nearly][to][orders->after[from][nearly][order]];
    orders->after[from][to] = after;
}

/* Returns the end of the memory that it took. */
static Order *fill_leap(Orders *orders, Order *changes, guint tiles, guint from, guint to)
{
    guint period = factorial(tiles - MIN(from, to));
    guint unit = from == to ? period : factorial(tiles - 1 - MAX(from, to));

    orders->leaps[from][to] = (Leap){G_MAXUINT32 / period + 1, period / unit, changes};
    for (guint order = 0; order < period; order += unit)
        *changes++ = (Order)(orders->after[from][to][order] - order);
    return changes;
}

static void fill_leaps(Orders *orders, Order *memory, guint tiles)
{
    for (guint from = 0; from < tiles; from++)
        for (guint to = 0; to < tiles; to++)
            if (orders->after[from][to] != NULL)
                memory = fill_leap(orders, memory, tiles, from, to);
}

void orders_init(Orders *orders, guint tiles)
{
    *orders = (Orders){factorial(tiles),
                       .memory = g_new(Order, (gsize)factorial(tiles) * tiles * 2 * FARTHEST)};
    Order *next = orders->memory;

    for (guint order = 0; order < orders->count; order++)
        next[order] = (Order)order;
    for (guint rank = 0; rank < tiles; rank++)
        orders->after[rank][rank] = next;
    for (guint rank = 0; rank + 1 < tiles; rank++) {
        fill_swap(next += orders->count, tiles, rank);
        orders->after[rank][rank + 1] = orders->after[rank + 1][rank] = next;
    }
    for (guint passed = 2; passed <= FARTHEST; passed++) {
        for (guint rank = 0; rank + passed < tiles; rank++) {
            fill_pass(orders, next += orders->count, rank, rank + passed);
            fill_pass(orders, next += orders->count, rank + passed, rank);
        }
    }
    fill_leaps(orders, next + orders->count, tiles);
}

void orders_clear(Orders *orders)
{
    g_free(orders->memory);
}

Order order_of(const guint8 *homes, guint tiles)
{
    guint order = 0;
    for (guint rank = 0; rank < tiles; rank++) {
        order *= tiles - rank;
        for (guint later = rank + 1; later < tiles; later++)
            order += homes[later] < homes[rank];
    }
    return (Order)order;
}
