/* Counts the pairs that fit between two lists of claims, hundreds of pairs at a time. */
#pragma once

#include "puzzles/queens/solver/row-groups.h"
#include "search/system/simd.h"

typedef struct {
    gsize width; /* The longest `block`. */
    /* Only the lowest `bits` of the claims matter, which are those of HALVES_MAX_SIZE at most. */
    guint64 (*count)(MaskList block, MaskList others, guint bits);
} PairCounter;

PairCounter pair_counter_for(Simd simd);
