/* Counting Langford's rows. With the argument "large" it also counts 19 and 20 pairs. */
#include "bench/scoreboard.h"
#include "puzzles/langford/langford.h"
#include "support/fixtures.h"

#include <stdio.h>

/* Up to reversal, as published. */
static const guint64 rows[] = {
    [12] = 108144, [15] = 39809640, [16] = 326721800, [19] = 256814891280, [20] = 2636337861200,
};

/* The milliseconds that it takes. A wrong count ends the program. */
static double time_count(const char *strategy, guint pairs, guint threads, Simd simd)
{
    static const char *const paths[] = {"widest", "portable", "AVX2", "AVX-512"};
    g_autofree char *size = g_strdup_printf("size=%u", pairs);
    g_autoptr(Position) start = position_of(&langford_puzzle, NULL, size, NULL);
    Query query = query_of(start, strategy, "find=count");
    query.options.limits.threads = threads;
    query.options.simd = simd;

    gint64 started = g_get_monotonic_time();
    g_autoptr(Answer) answer = answer_find(start, &query, NULL);
    double milliseconds = milliseconds_since(started);
    g_assert_cmpuint(answer->result.distinct, ==, rows[pairs]);
    g_assert_cmpuint(answer->result.count, ==, 2 * rows[pairs]);
    printf("%u pairs by %s, %s, threads %u: %.1f ms\n", pairs, strategy, paths[simd], threads,
           milliseconds);
    return milliseconds;
}

int main(int argc, char **argv)
{
    double plain = time_count("backtrack", 12, 1, SIMD_WIDEST);
    score_at_least("The sum over backtracking, 12 pairs",
                   plain / time_count("auto", 12, 1, SIMD_WIDEST), 50, "times");
    for (Simd simd = SIMD_PORTABLE; simd <= SIMD_AVX512 && simd == simd_choose(simd); simd++) {
        time_count("auto", 15, 1, simd);
        time_count("auto", 16, 1, simd);
    }
    if (g_get_num_processors() > 1) {
        double alone = time_count("auto", 16, 1, SIMD_WIDEST);
        score_at_least("Two threads over one, 16 pairs",
                       alone / time_count("auto", 16, 2, SIMD_WIDEST), 1.8, "times");
    }
    if (argc > 1 && g_str_equal(argv[1], "large")) {
        time_count("auto", 19, g_get_num_processors(), SIMD_WIDEST);
        time_count("auto", 20, g_get_num_processors(), SIMD_WIDEST);
    }
    return scoreboard_status();
}
