/* Symmetry breaking for a board that is split into a top and a bottom half: it skips the solutions
 * that are images of others. The top half has the middle row, if there is one. */
#pragma once

#include "puzzles/queens/solver/row-groups.h"

/* Nothing is assumed about the centre square, or it has a queen, or it has none. Only an empty
 * board with a middle row uses the last two. */
typedef enum { ANY_CENTRE, ON_CENTRE, OFF_CENTRE, CENTRE_CASES } CentreCase;

static inline gboolean centre_case_occurs(guint size, CentreCase centre)
{
    return (centre == ANY_CENTRE) == (size % 2 == 0);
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
