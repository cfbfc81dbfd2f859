/* The innermost work of Godfrey's sum: the terms for every pair of a left and a right end.
 *
 * It is all in integers, and no step loses a bit that the count needs. With n pairs the factor of
 * distance d is at most 2n - d in size, and half of that where d is even. Up to MOST_SUMMED pairs:
 *
 * - The factors fall into six groups, whose products fit 16 signed bits: see block_groups.
 * - The first four groups multiply to less than 2^60, which is cut at bit 29 into two parts that
 *   fit 32 signed bits. The last two multiply to less than 2^27.
 * - So the low part of a term is under 2^56, and 128 of them fit 64 signed bits before a carry.
 * - The high parts are added modulo 2^64, so a Total is right modulo 2^93. That is enough, as the
 *   whole sum is the count, at most 20! < 2^62, times at most 2^28. */
#pragma once

#include "search/system/simd.h"

enum {
    MOST_SUMMED = 20,
    MOST_END_SLOTS = 7,
    END_CHOICES = 1 << MOST_END_SLOTS,
    LEAST_DISTANCE = 2,
    MOST_DISTANCE = MOST_SUMMED + 1,
    LOW_BITS = 29,
    LOW_MASK = (1 << LOW_BITS) - 1,
    GROUPS = 6,
    GROUP_SIZE = 4,
};

/* The distances of each group, with 0 for none, and its greatest product. */
static const guint8 block_groups[GROUPS][GROUP_SIZE] = {
    {6, 8, 18, 20},   /* 17 × 16 × 11 × 10 = 29,920 */
    {10, 12, 14, 16}, /* 15 × 14 × 13 × 12 = 32,760 */
    {3, 5, 15},       /* 37 × 35 × 25 = 32,375 */
    {7, 9, 11},       /* 33 × 31 × 29 = 29,667 */
    {13, 17, 19},     /* 27 × 23 × 21 = 13,041 */
    {2, 4, 21},       /* 19 × 18 × 19 = 6,498 */
};

/* One end's contribution to a term, for each choice of its signs. */
typedef struct {
    gint16 partial[MOST_DISTANCE + 1][END_CHOICES]; /* A factor is the sum of both ends'. */
    gint16 sign[END_CHOICES];                       /* 0 past the last choice. */
    guint choices;
} End;

typedef struct {
    End left, right;
} Block;

/* high × 2^LOW_BITS + low, where low is within LOW_MASK. */
typedef struct {
    guint64 high;
    gint64 low;
} Total;

static inline void total_add(Total *total, guint64 high, gint64 low)
{
    low += total->low;
    total->high += high + (guint64)(low >> LOW_BITS);
    total->low = low & LOW_MASK;
}

typedef void (*BlockAdder)(const Block *block, Total *total);

BlockAdder block_choose_adder(Simd wanted);
