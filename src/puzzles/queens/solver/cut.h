/* Cuts an empty board in a top and a bottom half, and leaves out what is only an image of the rest.
 * The top has the middle row, if there is one. */
#pragma once

#include "puzzles/queens/solver/bands.h"

/* The solutions fall into families by the queens in the middle row and column. */
typedef enum { NO_MIDDLE, ON_CENTRE, OFF_CENTRE, FAMILIES } Family;

static inline gboolean cut_has_family(guint size, Family family)
{
    return (family == NO_MIDDLE) == (size % 2 == 0);
}

static inline guint cut_top_rows(guint size)
{
    return size - size / 2;
}

/* The lowest bits of a claim are the diagonals that cross the cut. The rest differ in meaning
 * between the halves. */
static inline guint cut_shared_bits(guint size)
{
    return 2 * (size - 1);
}

Squares cut_squares(guint size, Family family);

/* How many solutions each one stands for whose bottom half has these columns. May be 0. */
guint cut_weight(guint size, Family family, guint32 bottom);
