/* A BlockAdder with a left end in each 16-bit lane. block.c includes it once for each width, with:
 *
 *   LANES_NAME(name)        the name of a function or type at that width
 *   LANES_TARGET            its instruction set
 *   LANES_NATIVE            its vector type
 *   LANES_INTRINSIC(name)   an intrinsic for that type
 *
 * Zero terms are multiplied like the rest, as a whole vector is almost never zero. */

#define Shorts LANES_NAME(Shorts)
#define Longs LANES_NAME(Longs)
#define Sums LANES_NAME(Sums)
#define MULTIPLY(how, a, b) ((Longs)LANES_INTRINSIC(how)((LANES_NATIVE)(a), (LANES_NATIVE)(b)))

/* The lanes hold signed numbers in two's complement. */
typedef guint16 Shorts __attribute__((vector_size(sizeof(LANES_NATIVE)), aligned(2), may_alias));
typedef guint64 Longs __attribute__((vector_size(sizeof(LANES_NATIVE))));

typedef struct {
    Longs high, low;
} Sums;

LANES_TARGET static inline Shorts LANES_NAME(multiply_group)(const Block *block, guint group,
                                                             gsize left, gsize right)
{
    Shorts product = (Shorts){0} + 1;
#pragma GCC unroll 4
    for (guint i = 0; i < GROUP_SIZE; i++) {
        guint distance = block_groups[group][i];
        if (distance != 0)
            product *= *(const Shorts *)&block->left.partial[distance][left] +
                       (guint16)block->right.partial[distance][right];
    }
    return product;
}

/* Adds a × b × c, each of which is the signed low half of a 64-bit lane. */
LANES_TARGET static inline void LANES_NAME(add_products)(Sums *sums, Longs a, Longs b, Longs c)
{
    Longs wide = MULTIPLY(mul_epi32, a, b);
    sums->high += MULTIPLY(mul_epi32, wide >> LOW_BITS, c);
    sums->low += MULTIPLY(mul_epi32, wide & LOW_MASK, c);
}

/* Adds the terms of the lanes in `mask`, which holds one of each two neighbours. */
LANES_TARGET static inline void LANES_NAME(add_terms)(Sums *sums, const Shorts *groups,
                                                      guint64 mask)
{
    Longs a = MULTIPLY(madd_epi16, (Longs)groups[0] & mask, groups[1]);
    Longs b = MULTIPLY(madd_epi16, (Longs)groups[2] & mask, groups[3]);
    Longs c = MULTIPLY(madd_epi16, (Longs)groups[4] & mask, groups[5]);
    LANES_NAME(add_products)(sums, a, b, c);
    LANES_NAME(add_products)(sums, a >> 32, b >> 32, c >> 32);
}

LANES_TARGET static void LANES_NAME(add_block)(const Block *block, Total *total)
{
    const guint64 even_lanes = 0x0000ffff0000ffff;
    for (gsize right = 0; right < block->right.choices; right++) {
        Sums sums = {0};
        for (gsize left = 0; left < block->left.choices; left += sizeof(Shorts) / sizeof(gint16)) {
            Shorts groups[GROUPS];
#pragma GCC unroll 6
            for (guint group = 0; group < GROUPS; group++)
                groups[group] = LANES_NAME(multiply_group)(block, group, left, right);
            groups[0] *=
                *(const Shorts *)&block->left.sign[left] * (guint16)block->right.sign[right];
            LANES_NAME(add_terms)(&sums, groups, even_lanes);
            LANES_NAME(add_terms)(&sums, groups, ~even_lanes);
        }
        guint64 high = 0, low = 0;
        for (gsize lane = 0; lane < sizeof(Longs) / sizeof(guint64); lane++) {
            high += sums.high[lane];
            low += sums.low[lane];
        }
        total_add(total, high, (gint64)low);
    }
}

#undef Shorts
#undef Longs
#undef Sums
#undef MULTIPLY
#undef LANES_NAME
#undef LANES_TARGET
#undef LANES_NATIVE
#undef LANES_INTRINSIC
