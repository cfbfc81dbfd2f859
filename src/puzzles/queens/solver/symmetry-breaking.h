/* Cuts an empty board in a top and a bottom half, and leaves out what is only an image of the rest.
 * The top has the middle row, if there is one. */
#pragma once

#include "puzzles/queens/solver/row-groups.h"

/* The solutions fall into families by the queens in the middle row and column. */
typedef enum { NO_MIDDLE, ON_CENTRE, OFF_CENTRE, CENTRE_CASES } CentreCase;

static inline gboolean centre_case_occurs(guint size, CentreCase centre)
{
    return (centre == NO_MIDDLE) == (size % 2 == 0);
}

static inline guint top_half_rows(guint size)
{
    return size - size / 2;
}

/* The lowest bits of a claim are the diagonals that cross the cut. The rest differ in meaning
 * between the halves. */
static inline guint shared_diagonal_bits(guint size)
{
    return 2 * (size - 1);
}

Squares squares_for_case(guint size, CentreCase centre);

/* How many solutions each one stands for whose bottom half has these columns. May be 0. */
guint symmetry_weight(guint size, CentreCase centre, guint32 bottom);
