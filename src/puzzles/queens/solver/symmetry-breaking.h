/* Symmetry breaking for a board that is split into a top and a bottom half: it skips the solutions
 * that are images of others. The top half has the middle row, if there is one. */
#pragma once

#include "puzzles/queens/solver/row-groups.h"

/* The board has no middle row, or a queen on its centre square, or none there. */
typedef enum { NO_MIDDLE, ON_CENTRE, OFF_CENTRE, CENTRE_CASES } CentreCase;

static inline gboolean centre_case_occurs(guint size, CentreCase centre)
{
    return (centre == NO_MIDDLE) == (size % 2 == 0);
}

static inline guint top_half_rows(guint size)
{
    return size - size / 2;
}

/* This many low bits of a mask are the diagonals that both halves touch. The other bits mean
 * different things in each half. */
static inline guint shared_diagonal_bits(guint size)
{
    return 2 * (size - 1);
}

Squares squares_for_case(guint size, CentreCase centre);

/* Gives how many solutions are represented by each one with these bottom columns. It may be 0. */
guint symmetry_weight(guint size, CentreCase centre, guint32 bottom);
