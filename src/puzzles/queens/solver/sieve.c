/* The block is turned on its side, so that one vector says which of its members leave a line free.
 * The lines are taken six at a time, with a table of the members that leave free each of the 64
 * sets of them. Six or seven look-ups then test one item against the whole block, and the tables
 * fit in the processor's first cache. */
#include "puzzles/queens/solver/sieve.h"

#include <string.h>

enum {
    WORD_BITS = 64,
    GROUP_BITS = 6,
    GROUP_SETS = 1 << GROUP_BITS,
    USUAL_GROUPS = 6,
    MOST_GROUPS = 7,
};
G_STATIC_ASSERT(2 * (WIDEST_HALVED - 1) <= MOST_GROUPS * GROUP_BITS);

#define LANES 2
#define TARGET
#define OWN(name) name##_portable
#include "puzzles/queens/solver/sieve-lanes.h"

#if HAS_X86_SIMD
#define LANES 4
#define TARGET FOR_AVX2
#define OWN(name) name##_avx2
#include "puzzles/queens/solver/sieve-lanes.h"

#define LANES 8
#define TARGET FOR_AVX512
#define OWN(name) name##_avx512
#include "puzzles/queens/solver/sieve-lanes.h"
#endif

Sieve sieve_for(Simd simd)
{
    return SIMD_PICK(simd, sieve_portable, sieve_avx2, sieve_avx512);
}
