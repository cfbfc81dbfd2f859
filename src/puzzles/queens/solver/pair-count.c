/* The block is bit-sliced: it is transposed so that one vector says which members leave a line
 * free. For each group of six lines, a table gives the members that leave free each of the 64
 * subsets. Six or seven look-ups then test one item against the whole block, and the tables fit in
 * the L1 cache. */
#include "puzzles/queens/solver/pair-count.h"

#include <string.h>

enum {
    WORD_BITS = 64,
    GROUP_BITS = 6,
    GROUP_SETS = 1 << GROUP_BITS,
    USUAL_GROUPS = 6,
    MOST_GROUPS = 7,
};
G_STATIC_ASSERT(2 * (HALVES_MAX_SIZE - 1) <= MOST_GROUPS * GROUP_BITS);

#define LANES 2
#define TARGET
#define OWN(name) name##_portable
#include "puzzles/queens/solver/pair-count-lanes.h"

#if HAS_X86_SIMD
#define LANES 4
#define TARGET FOR_AVX2
#define OWN(name) name##_avx2
#include "puzzles/queens/solver/pair-count-lanes.h"

#define LANES 8
#define TARGET FOR_AVX512
#define OWN(name) name##_avx512
#include "puzzles/queens/solver/pair-count-lanes.h"
#endif

PairCounter pair_counter_for(Simd simd)
{
    return SIMD_PICK(simd, pair_counter_portable, pair_counter_avx2, pair_counter_avx512);
}
