/* The body of pair-count.c, which includes it once for each vector width. LANES is that width in
 * words, TARGET is the functions' instruction set, and OWN() gives them distinct names. */

/* A bit for each member of the block. */
#define Members OWN(Members)
typedef guint64 Members __attribute__((vector_size(LANES * sizeof(guint64))));

#define STEP TARGET static inline __attribute__((always_inline))

/* Transposes the 64×64 bit matrix in each lane, by swapping ever smaller blocks. */
STEP void OWN(transpose)(Members rows[WORD_BITS])
{
    guint64 low = G_MAXUINT32;
#pragma GCC unroll 6
    for (guint step = WORD_BITS / 2; step > 0; step /= 2) {
        for (guint i = 0; i < WORD_BITS; i = (i + step + 1) & ~step) {
            Members differ = (rows[i] >> step ^ rows[i + step]) & low;
            rows[i] ^= differ << step;
            rows[i + step] ^= differ;
        }
        low ^= low << step / 2;
    }
}

STEP void OWN(tabulate)(MaskList block, guint bits, guint groups, Members tables[][GROUP_SETS])
{
    Members leave_free[WORD_BITS];
    memcpy(leave_free, block.items, block.length * sizeof(LineMask));
    LineMask *padding = (LineMask *)leave_free + block.length;
    gsize missing = (gsize)LANES * WORD_BITS - block.length;

    for (guint i = 0; i < (block.length + LANES - 1) / LANES; i++)
        leave_free[i] = ~leave_free[i] | G_MAXUINT64 << bits;
    memset(padding, 0, missing * sizeof(LineMask));
    OWN(transpose)(leave_free);

    for (guint group = 0; group < groups; group++) {
        tables[group][0] = leave_free[WORD_BITS - 1]; /* Every member, but no padding. */
        for (guint bit = 0; bit < GROUP_BITS; bit++)
            for (guint set = 0; set < 1U << bit; set++)
                tables[group][set + (1U << bit)] =
                    tables[group][set] & leave_free[group * GROUP_BITS + bit];
    }
}

STEP Members OWN(fitting)(Members tables[][GROUP_SETS], guint groups, LineMask masks)
{
    Members fit = tables[0][masks % GROUP_SETS];
#pragma GCC unroll 6
    for (guint group = 1; group < groups; group++) {
        /* Computing the offset in bytes takes one shift instead of two. */
        gsize offset = masks >> (group * GROUP_BITS - __builtin_ctz(sizeof(Members))) &
                       (GROUP_SETS - 1) * sizeof(Members);
        fit &= *(const Members *)(const void *)((const char *)tables[group] + offset);
    }
    return fit;
}

/* Counts the bits in each lane. */
STEP Members OWN(count_bits)(Members bits)
{
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
    bits += bits >> 8;
    bits += bits >> 16;
    return (bits + (bits >> 32)) & 0x7f;
}

/* A carry-save adder: adds two bits to one digit of each member's count, and returns the carry. */
STEP Members OWN(add)(Members *digit, Members a, Members b)
{
    Members carry = (a & b) | (*digit & (a ^ b));
    *digit ^= a ^ b;
    return carry;
}

/* Adds the matches of four items to the two lowest digits, and returns the carry. */
STEP Members OWN(add_four)(Members digits[], Members tables[][GROUP_SETS], guint groups,
                           const LineMask *items)
{
    Members first = OWN(add)(digits, OWN(fitting)(tables, groups, items[0]),
                             OWN(fitting)(tables, groups, items[1]));
    Members second = OWN(add)(digits, OWN(fitting)(tables, groups, items[2]),
                              OWN(fitting)(tables, groups, items[3]));
    return OWN(add)(digits + 1, first, second);
}

/* Population counts are slow, so the loop counts only the carries out of a three-digit counter. */
STEP guint64 OWN(count_fits)(Members tables[][GROUP_SETS], guint groups, MaskList others)
{
    Members digits[3] = {0}, sums = {0};
    gsize i = 0;
    for (; i + 8 <= others.length; i += 8) {
        Members first = OWN(add_four)(digits, tables, groups, others.items + i);
        Members second = OWN(add_four)(digits, tables, groups, others.items + i + 4);
        sums += OWN(count_bits)(OWN(add)(digits + 2, first, second));
    }
    sums = (sums << 3) + (OWN(count_bits)(digits[2]) << 2) + (OWN(count_bits)(digits[1]) << 1) +
           OWN(count_bits)(digits[0]);
    for (; i < others.length; i++)
        sums += OWN(count_bits)(OWN(fitting)(tables, groups, others.items[i]));

    guint64 total = 0;
    for (guint lane = 0; lane < LANES; lane++)
        total += sums[lane];
    return total;
}

TARGET static guint64 OWN(count)(MaskList block, MaskList others, guint bits)
{
    Members tables[MOST_GROUPS][GROUP_SETS];
    gboolean is_usual = bits <= USUAL_GROUPS * GROUP_BITS;

    OWN(tabulate)(block, bits, is_usual ? USUAL_GROUPS : MOST_GROUPS, tables);
    /* With a constant, the look-ups are unrolled. */
    return is_usual ? OWN(count_fits)(tables, USUAL_GROUPS, others)
                    : OWN(count_fits)(tables, MOST_GROUPS, others);
}

static const PairCounter OWN(pair_counter) = {(gsize)LANES * WORD_BITS, OWN(count)};

#undef STEP
#undef Members
#undef OWN
#undef TARGET
#undef LANES
