/* The order in which the lines of a board are finished: from the outside in, towards the blank's
 * home, so that what is left stays nearly square. */
#pragma once

#include "puzzles/sliding/rules.h"

typedef struct {
    const SlidingRules *rules;
    /* What is unfinished: columns are axis 0 and rows axis 1. */
    guint first[2];
    guint last[2];
} LineOrder;

LineOrder line_order_new(const SlidingRules *rules);

static inline guint line_order_extent(const LineOrder *lines, guint axis)
{
    return lines->last[axis] - lines->first[axis] + 1;
}

/* Takes off the next line. It writes the line's cells, and returns their number. */
guint line_order_next(LineOrder *lines, guint8 cells[GRID_MAX_SIDE]);
