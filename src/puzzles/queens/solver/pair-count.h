/* Counts the compatible pairs between two lists of masks, hundreds of pairs at a time. */
#pragma once

#include "puzzles/queens/solver/row-groups.h"
#include "search/system/simd.h"

typedef struct {
    gsize width; /* The longest `block`. */
    /* Compares only the lowest `bits`, which are at most those of a HALVES_MAX_SIZE board. */
    guint64 (*count)(MaskList block, MaskList others, guint bits);
} PairCounter;

PairCounter pair_counter_for(Simd simd);
