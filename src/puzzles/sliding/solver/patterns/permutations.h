/* The permutations of a pattern's tiles along its cells, numbered by their Lehmer codes. The goal's
 * is 0. A slide sideways keeps the permutation, and one up or down takes its tile past fewer
 * others than the board has columns. */
#pragma once

#include "puzzles/sliding/solver/patterns/shapes.h"

typedef guint16 Permutation;

/* A slide changes only the Lehmer digits of the ranks that its tile passes, so a table of those is
 * enough. It fits the L1 cache, which a table of every permutation does not. */
typedef struct {
    guint32 scale;  /* A code times this has those digits at the top of 32 bits. */
    guint32 values; /* How many values those digits can take together. */
    const Permutation *changes;
} DigitUpdate;

typedef struct {
    guint count;
    /* Indexed by the tile's rank before and after a slide, and then by the old permutation. */
    const Permutation *after[MOST_PATTERN_TILES][MOST_PATTERN_TILES];
    DigitUpdate updates[MOST_PATTERN_TILES][MOST_PATTERN_TILES]; /* By both ranks. */
    Permutation *memory;
} Permutations;

void permutations_init(Permutations *permutations, guint tiles, guint columns);
void permutations_clear(Permutations *permutations);

/* `goals` may be any numbers that increase in the goal's order. */
Permutation permutation_of(const guint8 *goals, guint tiles);

static inline const Permutation *permutations_after(const Permutations *permutations, CellSet cells,
                                                    Slide slide)
{
    return permutations
        ->after[cells_rank(cells, slide.from)][cells_rank(cells_after(cells, slide), slide.to)];
}

/* Gives one entry of permutations_after(), from the smaller tables. */
static inline Permutation permutation_after(const Permutations *permutations, CellSet cells,
                                            Slide slide, Permutation order)
{
    const DigitUpdate *update =
        &permutations->updates[cells_rank(cells, slide.from)]
                              [cells_rank(cells_after(cells, slide), slide.to)];
    return (Permutation)(order +
                         update->changes[(guint64)(order * update->scale) * update->values >> 32]);
}
