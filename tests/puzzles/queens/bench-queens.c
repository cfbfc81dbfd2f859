/* Counting queens. Without arguments it checks sizes 1 to 16, and races the plain counter.
 * With arguments it counts only those sizes, such as 17 and 18, on one thread and on two. */
#include "bench/scoreboard.h"
#include "puzzles/queens/rules.h"
#include "support/fixtures.h"

#include <stdio.h>

enum { WIDEST_USUAL = 16, RACED = 15 };

/* From size 1. */
static const struct {
    guint64 count, distinct;
} published[] = {
    {1, 1},
    {0, 0},
    {0, 0},
    {2, 1},
    {10, 2},
    {4, 1},
    {40, 6},
    {92, 12},
    {352, 46},
    {724, 92},
    {2680, 341},
    {14200, 1787},
    {73712, 9233},
    {365596, 45752},
    {2279184, 285053},
    {14772512, 1846955},
    {95815104, 11977939},
    {666090624, 83263591},
};

static double seconds_to_count(guint size, const char *strategy, Simd simd, guint threads)
{
    g_autoptr(Position) start = queens_position_new(&(NumberRow){.length = size});
    Query query = {position_find_strategy(start, strategy),
                   {.find = FIND_COUNT, .simd = simd, .limits.threads = threads}};
    g_autoptr(Answer) answer = answer_find(start, &query, NULL);
    g_assert_cmpuint(answer->result.count, ==, published[size - 1].count);
    g_assert_cmpuint(answer->result.distinct, ==, published[size - 1].distinct);
    return answer->result.stats.seconds;
}

static void time_threads(guint size)
{
    double one = seconds_to_count(size, "auto", SIMD_WIDEST, 1);
    double two = seconds_to_count(size, "auto", SIMD_WIDEST, 2);
    printf("%u queens: %.3f s on one thread, %.3f s on two\n", size, one, two);
    if (size > WIDEST_USUAL && g_get_num_processors() > 1)
        score_at_least("Two threads over one", one / two, 1.8, "times");
}

static void time_paths(void)
{
    static const char *const names[] = {
        [SIMD_PORTABLE] = "portable", [SIMD_AVX2] = "AVX2", [SIMD_AVX512] = "AVX-512"};
    Simd widest = simd_choose(SIMD_WIDEST);
    for (Simd simd = SIMD_PORTABLE; simd < G_N_ELEMENTS(names) && simd <= widest; simd++)
        printf("%u queens, %s: %.3f s\n", WIDEST_USUAL, names[simd],
               seconds_to_count(WIDEST_USUAL, "auto", simd, 1));
}

static void run_usual(void)
{
    for (guint size = 1; size < RACED; size++)
        seconds_to_count(size, "auto", SIMD_WIDEST, 1);
    double plain = seconds_to_count(RACED, "bitmask", SIMD_WIDEST, 1);
    score_at_least("Halves over backtracking on bits, 15 queens",
                   plain / seconds_to_count(RACED, "auto", SIMD_WIDEST, 1), 15, "times");
    time_paths();
    time_threads(WIDEST_USUAL);
}

int main(int argc, char **argv)
{
    if (argc == 1)
        run_usual();
    for (int i = 1; i < argc; i++) {
        guint64 size = 0;
        g_autoptr(GError) error = NULL;
        if (!g_ascii_string_to_unsigned(argv[i], 10, 1, G_N_ELEMENTS(published), &size, &error)) {
            g_printerr("%s\n", error->message);
            return 2;
        }
        time_threads((guint)size);
    }
    return scoreboard_status();
}
