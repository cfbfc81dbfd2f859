/* The solutions that extend any image of a start, as a sum over boards with more queens given. */
#pragma once

#include "puzzles/queens/rules.h"

typedef struct {
    guint8 columns[MOST_QUEENS];
    guint queens;
    int coefficient;
} Term;

/* Returns an array of Term, with the start first. To count the solutions that extend any of its
 * images, add up each term's solutions times its coefficient. The start must be consistent. */
GArray *inclusion_exclusion_terms(guint size, const guint8 *start);
