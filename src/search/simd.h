/* The processor's vector instructions, which are chosen at run time. A function that uses them is
 * marked FOR_AVX2 or FOR_AVX512, and stands inside #if HAS_X86_SIMD. */
#pragma once

#include <glib.h>

typedef enum { SIMD_WIDEST, SIMD_PORTABLE, SIMD_AVX2, SIMD_AVX512 } Simd;

#if defined(__x86_64__)
#define HAS_X86_SIMD 1
#define FOR_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define FOR_AVX512 __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl,bmi,bmi2,popcnt")))
#else
#define HAS_X86_SIMD 0
#endif

/* The widest that this processor has, and no wider than `wanted`. Never SIMD_WIDEST. */
Simd simd_choose(Simd wanted);
