/* Combines the placements of two row groups into placements of half the board.
 *
 * About one pair in ten is compatible, unpredictably. So no version branches on it: each writes
 * every pair, and then advances by the number that were compatible. */
#include "puzzles/queens/solver/row-groups.h"

static LineMask *join_portable(const Split *split, LineMask *out)
{
    MaskList upper = split->upper, lower = split->lower;
    for (gsize i = 0; i < upper.length; i++) {
        LineMask held = upper.items[i];
        for (gsize j = 0; j < lower.length; j++) {
            LineMask other = lower.items[j];
            *out = held | other;
            out += (held & other) == 0;
        }
    }
    return out;
}

#if HAS_X86_SIMD
#include <immintrin.h>

/* For each set of four lanes, the 32-bit words that bring them to the front. */
#define LANE(i) 2 * (i), 2 * (i) + 1
static const gint32 to_front[16][8] = {
    {0},
    {LANE(0)},
    {LANE(1)},
    {LANE(0), LANE(1)},
    {LANE(2)},
    {LANE(0), LANE(2)},
    {LANE(1), LANE(2)},
    {LANE(0), LANE(1), LANE(2)},
    {LANE(3)},
    {LANE(0), LANE(3)},
    {LANE(1), LANE(3)},
    {LANE(0), LANE(1), LANE(3)},
    {LANE(2), LANE(3)},
    {LANE(0), LANE(2), LANE(3)},
    {LANE(1), LANE(2), LANE(3)},
    {LANE(0), LANE(1), LANE(2), LANE(3)},
};

FOR_AVX2 static LineMask *join_avx2(const Split *split, LineMask *out)
{
    MaskList upper = split->upper, lower = split->lower;
    for (gsize j = 0; j < lower.length; j += 4) {
        __m256i present = _mm256_cmpgt_epi64(_mm256_set1_epi64x((gint64)(lower.length - j)),
                                             _mm256_setr_epi64x(0, 1, 2, 3));
        __m256i others = _mm256_maskload_epi64((const long long *)lower.items + j, present);
        int lanes = _mm256_movemask_pd(_mm256_castsi256_pd(present));
        for (gsize i = 0; i < upper.length; i++) {
            __m256i held = _mm256_set1_epi64x((gint64)upper.items[i]);
            __m256i clear = _mm256_cmpeq_epi64(held & others, _mm256_setzero_si256());
            guint fit = lanes & _mm256_movemask_pd(_mm256_castsi256_pd(clear));
            __m256i order = _mm256_loadu_si256((const void *)to_front[fit]);
            _mm256_storeu_si256((void *)out, _mm256_permutevar8x32_epi32(held | others, order));
            out += __builtin_popcount(fit);
        }
    }
    return out;
}

FOR_AVX512 static LineMask *join_avx512(const Split *split, LineMask *out)
{
    MaskList upper = split->upper, lower = split->lower;
    for (gsize j = 0; j < lower.length; j += 8) {
        __mmask8 lanes = (__mmask8)_bzhi_u32(0xff, (guint)(lower.length - j));
        __m512i others = _mm512_maskz_loadu_epi64(lanes, lower.items + j);
        for (gsize i = 0; i < upper.length; i++) {
            __m512i held = _mm512_set1_epi64((gint64)upper.items[i]), both = held | others;
            __mmask8 fit = _mm512_mask_testn_epi64_mask(lanes, held, others);
            _mm512_storeu_si512(out, _mm512_mask_compress_epi64(both, fit, both));
            out += __builtin_popcountll(fit);
        }
    }
    return out;
}
#endif

Join join_for(Simd simd)
{
    return SIMD_PICK(simd, join_portable, join_avx2, join_avx512);
}
