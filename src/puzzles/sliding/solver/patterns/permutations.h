/* The orders in which a pattern's tiles can lie along its cells, numbered by their Lehmer codes.
 * The goal's is 0. A slide sideways keeps the order, and one up or down takes its tile past at most
 * three others. */
#pragma once

#include "puzzles/sliding/solver/patterns/shapes.h"

typedef guint16 Permutation;

/* A slide changes only the digits of the ranks that its tile passes, so a table of those is enough.
 * It fits the nearest cache, where one of every order does not. */
typedef struct {
    guint32 scale;  /* An order times this has those digits at the top of 32 bits. */
    guint32 values; /* That they can take together. */
    const Permutation *changes;
} DigitUpdate;

typedef struct {
    guint count;
    /* By the tile's rank before and after a slide, and then by the order before it. */
    const Permutation *after[MOST_PATTERN_TILES][MOST_PATTERN_TILES];
    DigitUpdate updates[MOST_PATTERN_TILES][MOST_PATTERN_TILES]; /* Likewise. */
    Permutation *memory;
} Permutations;

void permutations_init(Permutations *permutations, guint tiles);
void permutations_clear(Permutations *permutations);

/* The homes are any numbers that rise in the goal's order. */
Permutation permutation_of(const guint8 *goals, guint tiles);

static inline const Permutation *permutations_after(const Permutations *permutations, CellSet cells,
                                                    Slide slide)
{
    return permutations
        ->after[cells_rank(cells, slide.from)][cells_rank(cells_after(cells, slide), slide.to)];
}

/* The same for one order. */
static inline Permutation permutation_after(const Permutations *permutations, CellSet cells,
                                            Slide slide, Permutation permutation)
{
    const DigitUpdate *update =
        &permutations->updates[cells_rank(cells, slide.from)]
                              [cells_rank(cells_after(cells, slide), slide.to)];
    return (Permutation)(permutation +
                         update->changes[(guint64)(permutation * update->scale) * update->values >>
                                         32]);
}
