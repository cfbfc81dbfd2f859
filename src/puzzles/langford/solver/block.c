#include "puzzles/langford/solver/block.h"

#if HAS_X86_SIMD
#include <immintrin.h>

#define LANES_NAME(name) name##_avx2
#define LANES_TARGET FOR_AVX2
#define LANES_NATIVE __m256i
#define LANES_INTRINSIC(name) _mm256_##name
#include "puzzles/langford/solver/block-lanes.h"

#define LANES_NAME(name) name##_avx512
#define LANES_TARGET FOR_AVX512
#define LANES_NATIVE __m512i
#define LANES_INTRINSIC(name) _mm512_##name
#include "puzzles/langford/solver/block-lanes.h"
#endif

/* Computes a group's product for every left end, in a loop that the compiler can vectorise. */
static inline void multiply_group(const Block *block, guint group, gsize right,
                                  gint16 *restrict products)
{
    for (gsize left = 0; left < END_CHOICES; left++) {
        int product = group == 0 ? block->left.sign[left] : 1;
#pragma GCC unroll 4
        for (guint i = 0; i < GROUP_SIZE; i++) {
            guint distance = block_groups[group][i];
            if (distance != 0)
                product *=
                    block->left.partial[distance][left] + block->right.partial[distance][right];
        }
        products[left] = (gint16)product;
    }
}

/* Only the factors of even distances can be zero, but most terms have such a factor. The others are
 * listed without a branch, which would be unpredictable. */
static guint list_nonzero(const gint16 *first, const gint16 *second, guint choices, guint8 *lefts)
{
    guint count = 0;
    for (guint left = 0; left < choices; left++) {
        lefts[count] = (guint8)left;
        count += first[left] * second[left] != 0;
    }
    return count;
}

static void add_block_portably(const Block *block, Total *total)
{
    for (gsize right = 0; right < block->right.choices; right++) {
        gint16 groups[GROUPS][END_CHOICES];
        guint8 lefts[END_CHOICES];
        guint64 high = 0;
        gint64 low = 0;

#pragma GCC unroll 6
        for (guint group = 0; group < GROUPS; group++)
            multiply_group(block, group, right, groups[group]);
        for (guint i = list_nonzero(groups[0], groups[1], block->left.choices, lefts); i-- > 0;) {
            guint left = lefts[i];
            gint64 wide =
                (gint64)groups[0][left] * groups[1][left] * groups[2][left] * groups[3][left];
            gint64 rest = (gint64)groups[4][left] * groups[5][left] * block->right.sign[right];
            high += (guint64)((wide >> LOW_BITS) * rest);
            low += (wide & LOW_MASK) * rest;
        }
        total_add(total, high, low);
    }
}

BlockAdder block_choose_adder(Simd wanted)
{
    return SIMD_PICK(wanted, add_block_portably, add_block_avx2, add_block_avx512);
}
