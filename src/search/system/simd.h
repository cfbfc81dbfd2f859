/* The processor's vector instructions, which are chosen at run time. A function that uses them is
 * marked FOR_AVX2 or FOR_AVX512, and stands inside #if HAS_X86_SIMD. */
#pragma once

#include <glib.h>

typedef enum { SIMD_WIDEST, SIMD_PORTABLE, SIMD_AVX2, SIMD_AVX512 } Simd;

#if defined(__x86_64__)
#define HAS_X86_SIMD 1
#define FOR_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define FOR_AVX512 __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl,bmi,bmi2,popcnt")))
/* Picks the version of a function that matches simd_choose(). */
#define SIMD_PICK(wanted, portable, avx2, avx512)                                                  \
    (simd_choose(wanted) == SIMD_PORTABLE ? (portable)                                             \
     : simd_choose(wanted) == SIMD_AVX2   ? (avx2)                                                 \
                                          : (avx512))
#else
#define HAS_X86_SIMD 0
#define SIMD_PICK(wanted, portable, avx2, avx512) ((void)(wanted), (portable))
#endif

/* The widest set that this processor has, no wider than `wanted`. It is never SIMD_WIDEST. */
Simd simd_choose(Simd wanted);
