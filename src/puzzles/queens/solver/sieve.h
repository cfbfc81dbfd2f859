/* Counts the pairs that fit between two lists of claims, hundreds of pairs at a time. */
#pragma once

#include "puzzles/queens/solver/bands.h"
#include "search/system/simd.h"

typedef struct {
    gsize width; /* The longest `block`. */
    /* Only the lowest `bits` of the claims matter, which are those of WIDEST_HALVED at most. */
    guint64 (*count)(ClaimsList block, ClaimsList others, guint bits);
} Sieve;

Sieve sieve_for(Simd simd);
