/* Godfrey's sum, against backtracking and plain arithmetic. */
#include "puzzles/langford/langford.h"
#include "puzzles/langford/rules.h"
#include "puzzles/langford/solver/block.h"
#include "puzzles/langford/solver/signed-sum.h"
#include "support/fixtures.h"

static Position *empty(guint pairs)
{
    return langford_position_new(&(CardRow){.pairs = pairs});
}

static Answer *ask(const Position *start, const char *strategy, const char *settings)
{
    Query query = query_of(start, strategy, settings);
    return answer_find(start, &query, NULL);
}

static void assert_sums_to(guint pairs, Simd simd, guint threads, guint64 count)
{
    SearchOptions options = {.find = FIND_COUNT, .simd = simd, .limits.threads = threads};
    g_autoptr(Search) search = search_new(&options, NULL);
    g_assert_cmpuint(signed_sum_count_rows(search, &(CardRow){.pairs = pairs}, 1), ==, count);
    g_assert_cmpfloat_with_epsilon(search->done, count > 0, 1e-9);
}

static void test_every_path_and_thread_count(void)
{
    for (guint pairs = 1; pairs <= 8; pairs++) {
        g_autoptr(Position) start = empty(pairs);
        g_autoptr(Answer) textbook = ask(start, "backtrack", "find=count");
        for (Simd simd = SIMD_PORTABLE; simd <= simd_choose(SIMD_WIDEST); simd++)
            for (guint threads = 1; threads <= 3; threads++)
                assert_sums_to(pairs, simd, threads, textbook->result.count);
    }
    assert_sums_to(11, SIMD_WIDEST, 3, 35584);
}

/* Each left end has the greatest factors that 20 pairs allow, minus up to `slack`. */
static void fill_block(Block *block, int sign, int slack, GRand *random)
{
    for (guint choice = 0; choice < END_CHOICES; choice++) {
        block->left.sign[choice] = 1;
        block->right.sign[choice] = (gint16)sign;
        for (int distance = LEAST_DISTANCE; distance <= MOST_DISTANCE; distance++) {
            int most = (2 * MOST_SUMMED - distance) / (2 - distance % 2);
            block->left.partial[distance][choice] =
                (gint16)(most - g_rand_int_range(random, 0, slack + 1));
        }
    }
}

/* One factor at a time, with a carry after each. */
static Total add_block_plainly(const Block *block)
{
    Total total = {0};
    for (guint left = 0; left < END_CHOICES; left++) {
        Total term = {.low = END_CHOICES}; /* The right ends are all alike. */
        for (guint distance = LEAST_DISTANCE; distance <= MOST_DISTANCE; distance++) {
            Total before = term;
            gint64 factor = block->left.partial[distance][left];
            term = (Total){0};
            total_add(&term, before.high * (guint64)factor, before.low * factor);
        }
        total_add(&total, term.high * (guint64)block->right.sign[0],
                  term.low * block->right.sign[0]);
    }
    return total;
}

static void test_greatest_terms_are_exact(void)
{
    static const int slacks[] = {0, 1, 20};
    g_autoptr(GRand) random = g_rand_new_with_seed(20);
    for (guint round = 0; round < 2 * G_N_ELEMENTS(slacks); round++) {
        Block block = {.left.choices = END_CHOICES, .right.choices = END_CHOICES};
        fill_block(&block, round % 2 == 0 ? 1 : -1, slacks[round / 2], random);
        Total expected = add_block_plainly(&block);
        for (Simd simd = SIMD_PORTABLE; simd <= simd_choose(SIMD_WIDEST); simd++) {
            Total total = {0};
            block_choose_adder(simd)(&block, &total);
            g_assert_cmpuint(total.high, ==, expected.high);
            g_assert_cmpint(total.low, ==, expected.low);
        }
    }
}

static void test_gives_what_backtracking_gives(void)
{
    g_autoptr(Position) start = empty(8);
    g_autoptr(Answer) summed = ask(start, "auto", "find=count");
    g_autoptr(Answer) tried = ask(start, "bitmask", "find=count");

    g_assert_cmpstr(summed->result.strategy->id, ==, "godfrey");
    g_assert_true(answer_is_solved(summed) && summed->result.optimal);
    g_assert_cmpuint(summed->result.count, ==, tried->result.count);
    g_assert_cmpuint(summed->result.distinct, ==, tried->result.distinct);
    g_assert_cmpuint(answer_choices(summed), ==, answer_choices(tried));
    g_assert_cmpmem(summed->result.moves->data, (int)(answer_length(summed) * sizeof(Move)),
                    tried->result.moves->data, (int)(answer_length(tried) * sizeof(Move)));
}

static void test_given_cards(void)
{
    static const CardRow starts[] = {
        {11, {[4] = {9, 14}}}, /* It is its own reversal. */
        {11, {[4] = {9, 0}}},  /* One of its two pairings is. */
        {11, {[11] = {1, 13}}},
        {12, {[1] = {2, 4}, [7] = {15, 0}}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(starts); i++) {
        g_autoptr(Position) start = langford_position_new(&starts[i]);
        g_autoptr(Answer) summed = ask(start, "auto", "find=count");
        g_autoptr(Answer) textbook = ask(start, "exact-cover", "find=count");
        g_assert_cmpstr(summed->result.strategy->id, ==, "godfrey");
        g_assert_cmpuint(summed->result.count, ==, textbook->result.count);
        g_assert_cmpuint(summed->result.distinct, ==, textbook->result.distinct);
    }
}

static void test_seeded_pairs(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    for (guint round = 0; round < 120; round++) {
        CardRow given = {.pairs = round % 3 == 0 ? 12 : 7 + round % 2};
        for (guint tries = given.pairs - 5 + round % 5; tries > 0; tries--) {
            guint card = g_rand_int_range(random, 1, (gint32)given.pairs + 1);
            guint left = g_rand_int_range(random, 1, (gint32)(2 * given.pairs - card));
            if (!card_row_card_at(&given, left) && !card_row_card_at(&given, left + card + 1))
                given.of[card] = langford_move_pair(langford_move(card, left));
        }
        g_autoptr(Position) start = langford_position_new(&given);
        g_autoptr(Answer) textbook = ask(start, "backtrack", "find=count");
        for (Simd simd = SIMD_PORTABLE; simd <= simd_choose(SIMD_WIDEST); simd++) {
            g_autoptr(Search) search = search_new(&(SearchOptions){.simd = simd}, NULL);
            g_assert_cmpuint(signed_sum_count_rows(search, &given, 1), ==, textbook->result.count);
        }
    }
}

static void test_full_list_is_then_counted(void)
{
    g_autoptr(Position) start = empty(12);
    g_autoptr(Answer) summed = ask(start, "auto", "find=all mirrors=drop");
    g_autoptr(Answer) tried = ask(start, "bitmask", "find=all mirrors=drop");
    g_assert_cmpstr(summed->result.strategy->id, ==, "godfrey");
    g_assert_cmpuint(summed->result.count, ==, 216288);
    g_assert_cmpuint(summed->result.distinct, ==, 108144);
    assert_same_list(summed, tried);
}

static void test_leaves_the_rest_to_backtracking(void)
{
    g_autoptr(Position) begun = langford_position_new(&(CardRow){7, {[3] = {.left = 1}}});
    g_autoptr(Position) seven = empty(7), wide = empty(23);
    g_autoptr(Answer) given = ask(begun, "godfrey", "find=count");
    g_autoptr(Answer) listed = ask(seven, "auto", "find=all");
    g_autoptr(Answer) beyond = ask(wide, "auto", "find=count node-limit=10");

    g_assert_cmpstr(given->result.strategy->id, ==, "bitmask");
    g_assert_cmpstr(listed->result.strategy->id, ==, "bitmask");
    g_assert_cmpstr(beyond->result.strategy->id, ==, "exact-cover");
    g_assert_null(position_find_strategy(wide, "godfrey"));
}

static void test_stopped_sum_claims_only_its_row(void)
{
    g_autoptr(Position) start = empty(MOST_SUMMED);
    Query query = query_of(start, "auto", "find=count node-limit=300000");
    query.options.limits.threads = 2;
    g_autoptr(Answer) limited = answer_find(start, &query, NULL);
    g_autoptr(Answer) stopped = answer_find(start, &query, &(SearchMonitor){.cancelled = TRUE});

    g_assert_cmpint(limited->result.limit, ==, LIMIT_NODES);
    g_assert_cmpint(stopped->result.status, ==, SEARCH_CANCELLED);
    g_assert_cmpuint(limited->result.count, ==, 1);
    g_assert_cmpuint(stopped->result.count + stopped->result.distinct, ==, 0);
}

static void test_progress_is_even(void)
{
    g_autoptr(Position) start = empty(8);
    Query query = query_of(start, "auto", "find=count threads=1");
    g_autoptr(Answer) whole = answer_find(start, &query, NULL);
    SearchMonitor monitor = {0};

    query.options.limits.nodes = whole->result.stats.expanded / 2;
    answer_unref(answer_find(start, &query, &monitor));
    g_assert_cmpfloat_with_epsilon(monitor.millionths_done / 1e6, 0.5, 0.1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/godfrey/every-path-and-crew", test_every_path_and_thread_count);
    g_test_add_func("/godfrey/greatest-terms-are-exact", test_greatest_terms_are_exact);
    g_test_add_func("/godfrey/gives-what-backtracking-gives", test_gives_what_backtracking_gives);
    g_test_add_func("/godfrey/given-cards", test_given_cards);
    g_test_add_func("/godfrey/seeded-pairs", test_seeded_pairs);
    g_test_add_func("/godfrey/full-list-is-then-counted", test_full_list_is_then_counted);
    g_test_add_func("/godfrey/leaves-the-rest", test_leaves_the_rest_to_backtracking);
    g_test_add_func("/godfrey/stopped-sum-claims-only-its-row",
                    test_stopped_sum_claims_only_its_row);
    g_test_add_func("/godfrey/progress-is-even", test_progress_is_even);
    return g_test_run();
}
