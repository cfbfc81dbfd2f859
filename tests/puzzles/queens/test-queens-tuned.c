/* Counting queens by halves: on every path, with threads, and under limits. */
#include "puzzle/answer/comparison.h"
#include "puzzles/queens/queens.h"
#include "puzzles/queens/rules.h"
#include "puzzles/queens/solver/pair-count.h"
#include "puzzles/queens/solver/symmetric.h"
#include "puzzles/queens/solver/symmetry-breaking.h"
#include "support/fixtures.h"

static const struct {
    guint size;
    guint64 count, distinct;
} published[] = {{12, 14200, 1787}, {13, 73712, 9233}, {14, 365596, 45752}};

static Position *empty(guint size)
{
    return queens_position_new(&(NumberRow){.length = size});
}

static Answer *count_with(const Position *start, const char *strategy, SearchOptions options)
{
    Query query = {position_find_strategy(start, strategy), options};
    query.options.find = FIND_COUNT;
    return answer_find(start, &query, NULL);
}

static void assert_published(gsize which, SearchOptions options)
{
    g_autoptr(Position) start = empty(published[which].size);
    g_autoptr(Answer) answer = count_with(start, "auto", options);
    g_assert_cmpstr(answer->result.strategy->id, ==, "halves");
    g_assert_cmpint(answer->result.status, ==, SEARCH_SOLVED);
    g_assert_cmpuint(answer->result.count, ==, published[which].count);
    g_assert_cmpuint(answer->result.distinct, ==, published[which].distinct);
    g_assert_true(position_is_goal(answer_position(answer, published[which].size)));
}

static void test_every_path_and_thread_count(void)
{
    for (Simd simd = SIMD_PORTABLE; simd <= simd_choose(SIMD_WIDEST); simd++)
        for (guint threads = 1; threads <= 3; threads++)
            for (gsize which = 0; which < 2; which++)
                assert_published(which, (SearchOptions){.simd = simd, .limits.threads = threads});
    assert_published(2, (SearchOptions){0});
}

static void test_shows_the_textbook_solution(void)
{
    g_autoptr(Position) start = empty(13);
    g_autoptr(Answer) counted = count_with(start, "halves", (SearchOptions){0});
    g_autoptr(Answer) first = solve(start, "backtrack", NULL);
    g_autofree char *expected = position_format_state(answer_position(first, 13));
    assert_position(answer_position(counted, 13), expected);
}

static void test_symmetric_solutions(void)
{
    static const guint8 none[MOST_QUEENS] = {0};
    static const guint64 half_turn[] = {2, 2, 4, 8, 4, 16, 12, 48, 80, 136};
    static const guint64 quarter_turn[] = {2, 2, 0, 0, 0, 0, 0, 0, 8, 8};
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(half_turn); i++) {
        g_assert_cmpuint(queens_count_symmetric(search, i + 4, none, HALF_TURN), ==, half_turn[i]);
        g_assert_cmpuint(queens_count_symmetric(search, i + 4, none, QUARTER_TURN), ==,
                         quarter_turn[i]);
    }
}

/* With one bit in eight set, so that many pairs fit. */
static MaskList random_masks(GRand *random, LineMask *items, gsize length)
{
    for (gsize i = 0; i < length; i++) {
        items[i] = G_MAXUINT64;
        for (guint round = 0; round < 3; round++)
            items[i] &= (LineMask)g_rand_int(random) << 32 | g_rand_int(random);
    }
    return (MaskList){items, length};
}

static guint64 count_pair_by_pair(MaskList a, MaskList b, guint bits)
{
    guint64 count = 0;
    for (gsize i = 0; i < a.length; i++)
        for (gsize j = 0; j < b.length; j++)
            count += (a.items[i] & b.items[j]) << (64 - bits) == 0;
    return count;
}

/* This reaches the boards that are too wide to count in a test. */
static void test_pair_counter_at_every_size(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    LineMask members[512], items[64];
    for (Simd simd = SIMD_PORTABLE; simd <= simd_choose(SIMD_WIDEST); simd++) {
        PairCounter pair_counter = pair_counter_for(simd);
        for (guint size = 12; size <= HALVES_MAX_SIZE; size++) {
            gsize lengths[] = {1, g_rand_int_range(random, 2, (gint32)pair_counter.width),
                               pair_counter.width};
            for (gsize i = 0; i < G_N_ELEMENTS(lengths); i++) {
                MaskList block = random_masks(random, members, lengths[i]);
                MaskList others = random_masks(random, items, g_rand_int_range(random, 0, 64));
                g_assert_cmpuint(pair_counter.count(block, others, shared_diagonal_bits(size)), ==,
                                 count_pair_by_pair(block, others, shared_diagonal_bits(size)));
            }
        }
    }
}

static void check_masks(const Squares *squares, CentreCase centre, guint first, guint second)
{
    guint size = squares->size, middle = size / 2;
    guint row = first / size, column = first % size, below = second / size, across = second % size;
    guint sideways = MAX(column, across) - MIN(column, across);
    guint from_centre = MAX(middle, across) - MIN(middle, across);
    gboolean is_cut = row < top_half_rows(size) && below >= top_half_rows(size);
    gboolean is_image =
        centre == OFF_CENTRE && column == middle && below == middle && middle - row >= from_centre;
    LineMask both = squares->masks[row][column] & squares->masks[below][across];

    if (row < below && squares->open[below] >> across & 1)
        g_assert_cmpint((is_cut ? both << (64 - shared_diagonal_bits(size)) : both) != 0, ==,
                        sideways == below - row || is_image);
}

static void test_masks_on_the_widest_boards(void)
{
    for (guint size = HALVES_MAX_SIZE - 1; size <= HALVES_MAX_SIZE; size++) {
        CentreCase centre = size % 2 == 0 ? ANY_CENTRE : OFF_CENTRE;
        Squares squares = squares_for_case(size, centre);
        for (guint first = 0; first < size * size; first++)
            for (guint second = first + 1; second < size * size; second++)
                check_masks(&squares, centre, first, second);
    }
}

static void test_stopped_count_is_a_lower_bound(void)
{
    g_autoptr(Position) start = empty(13);
    for (guint64 nodes = 5; nodes < 80000; nodes *= 3) {
        g_autoptr(Answer) answer =
            count_with(start, "auto", (SearchOptions){.limits = {.nodes = nodes, .threads = 2}});
        const SearchResult *result = &answer->result;
        g_assert_cmpint(result->limit, ==, LIMIT_NODES);
        g_assert_cmpuint(result->count, <, 73712);
        g_assert_cmpuint(result->count, >=, result->solutions->len);
        g_assert_cmpuint(result->distinct, <=, MIN(result->count, 9233));
    }
}

static void test_small_budget(void)
{
    g_autoptr(Position) start = empty(12);
    guint tries = 0, handed_over = 0;
    for (gsize bytes = 100; bytes < 4 * MEBIBYTE; bytes *= 12, tries++) {
        g_autoptr(Answer) answer =
            count_with(start, "auto", (SearchOptions){.limits = {.bytes = bytes, .threads = 2}});
        g_assert_cmpuint(answer->result.count, ==, 14200);
        g_assert_cmpuint(answer->result.distinct, ==, 1787);
        handed_over += g_str_equal(answer->result.strategy->id, "bitmask");
    }
    g_assert_true(handed_over > 0 && handed_over < tries);
}

static void test_progress_follows_the_count(void)
{
    g_autoptr(Position) start = empty(14);
    SearchOptions options = {.find = FIND_COUNT, .limits = {.nodes = 150000, .threads = 1}};
    g_autoptr(Search) search = search_new(&options, NULL);
    strategy_run(&queens_halves, position_problem(start), start->state, search);
    g_assert_cmpfloat(search->done, >, 0.2);
    g_assert_cmpfloat_with_epsilon(search->done, (double)search->result.count / 365596, 0.03);
}

static void test_given_queens(void)
{
    static const NumberRow starts[] = {
        {.length = 13, .numbers = {[6] = 7}}, /* On the centre. */
        {.length = 13, .numbers = {[0] = 1}}, /* On a diagonal. */
        {.length = 13, .numbers = {[6] = 3}}, /* In the middle row. */
        {.length = 13, .numbers = {[9] = 2}},
        {.length = 14, .numbers = {[1] = 5, [12] = 10}}, /* A half turn keeps them. */
        {.length = 17, .numbers = {[1] = 5, [4] = 16, [15] = 13, [12] = 2}}, /* Any turn does. */
    };
    for (gsize i = 0; i < G_N_ELEMENTS(starts); i++) {
        g_autoptr(Position) start = queens_position_new(&starts[i]);
        g_autoptr(Answer) counted = count_with(start, "auto", (SearchOptions){0});
        g_autoptr(Answer) textbook = count_with(start, "backtrack", (SearchOptions){0});
        g_assert_cmpstr(counted->result.strategy->id, ==, "halves");
        g_assert_cmpuint(counted->result.count, ==, textbook->result.count);
        g_assert_cmpuint(counted->result.distinct, ==, textbook->result.distinct);
    }
}

static void test_full_list_is_then_counted(void)
{
    g_autoptr(Position) start = empty(14);
    Query fast = query_of(start, "auto", "find=all");
    Query plain = query_of(start, "bitmask", "find=all node-limit=9000000");
    g_autoptr(Answer) counted = answer_find(start, &fast, NULL);
    g_autoptr(Answer) tried = answer_find(start, &plain, NULL);
    g_assert_cmpstr(counted->result.strategy->id, ==, "halves");
    g_assert_cmpuint(counted->result.count, ==, 365596);
    g_assert_cmpuint(counted->result.distinct, ==, 45752);
    assert_same_list(counted, tried);
}

static gboolean is_compared(const Position *start, Find find)
{
    g_autoptr(GArray) queries =
        comparison_queries(start, &(SearchOptions){.find = find}, &comparison_quick_budget);
    return g_array_index(queries, Query, queries->len - 1).strategy == &queens_halves;
}

static void test_hands_over_the_rest(void)
{
    g_autoptr(Position) small = empty(11), wide = empty(21), bare = empty(12);
    g_autoptr(Position) given = position_of(&queens_puzzle, "1 3 5 0 0 0 0 0 0 0 0 0", NULL, NULL);
    g_autoptr(Answer) answer = count_with(given, "halves", (SearchOptions){0});
    g_autoptr(Answer) oracle = count_with(given, "backtrack", (SearchOptions){0});

    g_assert_null(position_find_strategy(small, "halves"));
    g_assert_null(position_find_strategy(wide, "halves"));
    g_assert_cmpstr(answer->result.strategy->id, ==, "bitmask");
    g_assert_cmpuint(answer->result.count, ==, oracle->result.count);
    g_assert_true(is_compared(bare, FIND_COUNT));
    g_assert_false(is_compared(bare, FIND_ALL) || is_compared(given, FIND_COUNT));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/queens/every-path-and-crew", test_every_path_and_thread_count);
    g_test_add_func("/queens/shows-the-textbook-solution", test_shows_the_textbook_solution);
    g_test_add_func("/queens/symmetric-solutions", test_symmetric_solutions);
    g_test_add_func("/queens/pair-counter-at-every-size", test_pair_counter_at_every_size);
    g_test_add_func("/queens/masks-on-the-widest-boards", test_masks_on_the_widest_boards);
    g_test_add_func("/queens/stopped-count-is-a-lower-bound", test_stopped_count_is_a_lower_bound);
    g_test_add_func("/queens/small-budget", test_small_budget);
    g_test_add_func("/queens/progress-follows-the-count", test_progress_follows_the_count);
    g_test_add_func("/queens/given-queens", test_given_queens);
    g_test_add_func("/queens/full-list-is-then-counted", test_full_list_is_then_counted);
    g_test_add_func("/queens/hands-over-the-rest", test_hands_over_the_rest);
    return g_test_run();
}
