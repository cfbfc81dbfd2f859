#include "search/system/simd.h"

static Simd widest(void)
{
#if HAS_X86_SIMD
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("popcnt"))
        return SIMD_PORTABLE;
    return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                   __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl")
               ? SIMD_AVX512
               : SIMD_AVX2;
#else
    return SIMD_PORTABLE;
#endif
}

Simd simd_choose(Simd wanted)
{
    return wanted == SIMD_WIDEST ? widest() : MIN(wanted, widest());
}
