/* The order in which the lines of a board are finished: from the outside in, towards the blank's
 * goal cell, so that what is left stays nearly square. */
#pragma once

#include "puzzles/sliding/rules.h"

typedef struct {
    const SlidingRules *rules;
    /* The unfinished rectangle. Columns are axis 0, and rows are axis 1. */
    guint first[2];
    guint last[2];
} LineOrder;

LineOrder line_order_new(const SlidingRules *rules);

static inline guint line_order_extent(const LineOrder *lines, guint axis)
{
    return lines->last[axis] - lines->first[axis] + 1;
}

/* Removes the next line from the rectangle, writes its cells, and returns how many they are. */
guint line_order_next(LineOrder *lines, guint8 cells[GRID_MAX_SIDE]);
