/* N-Queens and Langford's cards: published counts, and every strategy against brute force. */
#include "puzzle/answer/pruning-levels.h"
#include "puzzle/text/number-row.h"
#include "puzzle/wording/report.h"
#include "puzzles/langford/langford.h"
#include "puzzles/queens/queens.h"
#include "support/fixtures.h"

static Answer *ask(const Position *start, const char *strategy, const char *settings)
{
    Query query = query_of(start, strategy, settings);
    return answer_find(start, &query, NULL);
}

static Position *empty(const Puzzle *puzzle, guint size)
{
    g_autofree char *settings = g_strdup_printf("size=%u", size);
    return position_of(puzzle, NULL, settings, NULL);
}

static char *solution_of(const Answer *answer)
{
    return position_format_state(answer_position(answer, answer_length(answer)));
}

static NumberRow row_of(const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    NumberRow row = {.length = g_strv_length(words)};
    for (guint i = 0; i < row.length; i++)
        row.numbers[i] = (guint)g_ascii_strtoull(words[i], NULL, 10);
    return row;
}

/* The oracles */

static gboolean queens_are_safe(const NumberRow *row)
{
    for (guint a = 0; a < row->length; a++)
        for (guint b = 0; b < a; b++) {
            guint apart = ABS((int)row->numbers[a] - (int)row->numbers[b]);
            if (apart == 0 || apart == a - b)
                return FALSE;
        }
    return TRUE;
}

static gboolean cards_are_spaced(const NumberRow *row)
{
    guint first[LONGEST_NUMBER_ROW] = {0}, pairs = 0;
    for (guint slot = 1; slot <= row->length; slot++) {
        guint card = row->numbers[slot - 1];
        if (first[card] == 0)
            first[card] = slot;
        else
            pairs += card > 0 && slot - first[card] == card + 1;
    }
    return 2 * pairs == row->length;
}

typedef struct {
    const Puzzle *puzzle;
    guint copies; /* Of each number in a solution. */
    gboolean (*is_solution)(const NumberRow *row);
    guint symmetries;
} Family;

static const Family queens = {&queens_puzzle, 1, queens_are_safe, 8};
static const Family langford = {&langford_puzzle, 2, cards_are_spaced, 2};

/* Every arrangement of the numbers, tested only when it is whole. */
static void arrange(const Family *family, NumberRow *row, guint place, guint *used,
                    GArray *solutions)
{
    if (place == row->length && family->is_solution(row))
        g_array_append_vals(solutions, row, 1);
    for (guint number = 1; place < row->length && number * family->copies <= row->length;
         number++) {
        row->numbers[place] = number;
        if (++used[number] <= family->copies)
            arrange(family, row, place + 1, used, solutions);
        used[number]--;
    }
}

/* Reversed, or for queens also turned a quarter at a time. */
static char *least_image(const Family *family, NumberRow row)
{
    char *least = number_row_format(&row);
    for (guint i = 1; i < family->symmetries; i++) {
        NumberRow image = row;
        for (guint place = 0; place < row.length; place++) {
            if (i == family->symmetries / 2)
                image.numbers[row.length - 1 - place] = row.numbers[place];
            else
                image.numbers[row.numbers[place] - 1] = row.length - place;
        }
        row = image;
        g_autofree char *text = number_row_format(&row);
        if (strcmp(text, least) < 0)
            g_strlcpy(least, text, strlen(least) + 1);
    }
    return least;
}

static gboolean extends(const NumberRow *solution, const NumberRow *start)
{
    for (guint i = 0; i < start->length; i++)
        if (start->numbers[i] != 0 && start->numbers[i] != solution->numbers[i])
            return FALSE;
    return TRUE;
}

static void assert_lists(const Answer *answer, GHashTable *solutions, guint count)
{
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint choice = 0; choice < answer_choices(answer); choice++) {
        g_autoptr(Answer) chosen = answer_choose(answer, choice);
        char *solution = solution_of(chosen);
        g_assert_true(g_hash_table_contains(solutions, solution));
        g_assert_true(g_hash_table_add(listed, solution));
    }
    g_assert_cmpuint(g_hash_table_size(listed), ==, count);
}

/* TRUE if the start can be completed. */
static gboolean check_start(const Family *family, const GArray *all, const NumberRow *row)
{
    static const char *const strategies[] = {"auto", "backtrack", "generate-and-test",
                                             "exact-cover", "bitmask"};
    g_autoptr(GHashTable) solutions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) classes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *text = number_row_format(row);
    g_autoptr(Position) start = position_of(family->puzzle, text, NULL, NULL);

    for (guint i = 0; i < all->len; i++) {
        if (extends(&g_array_index(all, NumberRow, i), row)) {
            g_hash_table_add(solutions, number_row_format(&g_array_index(all, NumberRow, i)));
            g_hash_table_add(classes, least_image(family, g_array_index(all, NumberRow, i)));
        }
    }
    guint count = g_hash_table_size(solutions);
    for (gsize i = 0; i < G_N_ELEMENTS(strategies); i++) {
        g_autoptr(Answer) first = ask(start, strategies[i], "order=random");
        g_autoptr(Answer) every = ask(start, strategies[i], "find=all");
        g_autoptr(Answer) distinct = ask(start, strategies[i], "find=all mirrors=drop");
        g_autofree char *found = solution_of(first);
        g_assert_cmpint(first->result.status, ==, count > 0 ? SEARCH_SOLVED : SEARCH_UNSOLVABLE);
        g_assert_true(count == 0 || g_hash_table_contains(solutions, found));
        g_assert_cmpuint(distinct->result.count, ==, count);
        g_assert_cmpuint(every->result.distinct, ==, g_hash_table_size(classes));
        assert_lists(every, solutions, count);
        assert_lists(distinct, solutions, g_hash_table_size(classes));
    }
    return count > 0;
}

/* Half are cut from a solution. The rest may hold conflicts, lone cards and wrong spacing. */
static NumberRow random_start(const Family *family, const GArray *all, guint size, GRand *random)
{
    NumberRow row = {.length = size * family->copies};
    guint used[LONGEST_NUMBER_ROW + 1] = {0};
    const NumberRow *whole =
        all->len > 0 && g_rand_boolean(random)
            ? &g_array_index(all, NumberRow, g_rand_int_range(random, 0, (gint32)all->len))
            : NULL;

    for (guint i = 0; i < row.length; i++) {
        guint number = whole != NULL ? whole->numbers[i]
                                     : (guint)g_rand_int_range(random, 1, (gint32)size + 1);
        if (g_rand_int_range(random, 0, 4) == 0 && used[number]++ < 2)
            row.numbers[i] = number;
    }
    return row;
}

static void test_against_brute_force(const void *data)
{
    const Family *family = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    guint outcomes[2] = {0};

    for (guint size = 1; size <= (family->copies == 1 ? 6 : 5); size++) {
        g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(NumberRow));
        guint used[LONGEST_NUMBER_ROW + 1] = {0};
        arrange(family, &(NumberRow){.length = size * family->copies}, 0, used, all);
        for (guint round = 0; round < 40; round++) {
            NumberRow row = random_start(family, all, size, random);
            outcomes[check_start(family, all, &row)]++;
        }
    }
    g_assert_cmpuint(MIN(outcomes[FALSE], outcomes[TRUE]), >, 30);
}

/* Seven pairs are too many to arrange blindly, so the rows are taken on trust from one strategy and
 * checked against the published count. */
static void test_partial_rows_of_seven(void)
{
    g_autoptr(Position) start = empty(&langford_puzzle, 7);
    g_autoptr(Answer) answer = ask(start, "backtrack", "find=all");
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(NumberRow));
    g_autoptr(GRand) random = g_rand_new_with_seed(7);

    for (guint choice = 0; choice < answer_choices(answer); choice++) {
        g_autoptr(Answer) chosen = answer_choose(answer, choice);
        g_autofree char *text = solution_of(chosen);
        NumberRow row = row_of(text);
        g_assert_true(cards_are_spaced(&row));
        g_array_append_val(all, row);
    }
    g_assert_cmpuint(all->len, ==, 52);
    for (guint round = 0; round < 60; round++) {
        NumberRow row = random_start(&langford, all, 7, random);
        check_start(&langford, all, &row);
    }
}

/* Published values */

static void assert_count(const Puzzle *puzzle, guint size, guint64 count, guint64 distinct)
{
    g_autoptr(Position) start = empty(puzzle, size);
    g_autoptr(Answer) answer = ask(start, "auto", "find=count");
    g_assert_cmpint(answer->result.status, ==, count > 0 ? SEARCH_SOLVED : SEARCH_UNSOLVABLE);
    g_assert_cmpuint(answer->result.count, ==, count);
    g_assert_cmpuint(answer->result.distinct, ==, distinct);
}

static void test_published_counts(void)
{
    static const guint64 boards[] = {1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712};
    static const guint64 classes[] = {1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233};
    static const guint64 rows[] = {0, 0, 1, 1, 0, 0, 26, 150, 0, 0, 17792, 108144};
    for (guint i = 0; i < G_N_ELEMENTS(boards); i++)
        assert_count(&queens_puzzle, i + 1, boards[i], classes[i]);
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++)
        assert_count(&langford_puzzle, i + 1, 2 * rows[i], rows[i]);
}

static void test_classroom(void)
{
    static const double levels[] = {4426165368, 16777216, 40320, 2056};
    g_autoptr(Position) board = position_of(&queens_puzzle, NULL, NULL, NULL);
    g_autoptr(Position) row = position_of(&langford_puzzle, NULL, NULL, NULL);
    g_autoptr(Answer) first_board = ask(board, "auto", NULL);
    g_autoptr(Answer) first_row = ask(row, "backtrack", NULL);
    Query query = pruning_levels_query(&(SearchLimits){0});
    g_autoptr(Answer) full = answer_find(board, &query, NULL);
    g_autoptr(GArray) pruning_levels = pruning_levels_new(board, &full->result);

    assert_position(answer_position(first_board, 8), "1 5 8 6 3 7 2 4");
    assert_position(answer_position(first_row, 7), "1 4 1 5 6 7 4 2 3 5 2 6 3 7");
    g_assert_cmpuint(pruning_levels->len, ==, G_N_ELEMENTS(levels));
    for (guint i = 0; i < pruning_levels->len; i++)
        g_assert_cmpfloat(g_array_index(pruning_levels, PruningLevel, i).count, ==, levels[i]);
}

static void test_generate_and_test_tests_every_candidate(void)
{
    g_autoptr(Position) start = empty(&queens_puzzle, 6);
    g_autoptr(Answer) answer = ask(start, "generate-and-test", "find=count");
    g_assert_cmpuint(answer->result.stats.rejected + answer->result.count, ==, 46656);
}

/* A node limit stands in for the clock. */
static void test_every_size_is_filled(const void *data)
{
    const Family *family = data;
    for (guint size = 4; size <= family->puzzle->options->maximum; size++) {
        g_autoptr(Position) start = empty(family->puzzle, size);
        g_autoptr(Answer) answer = ask(start, "auto", "node-limit=20000");
        g_autofree char *text = solution_of(answer);
        NumberRow row = row_of(text);
        if (family == &langford && (size % 4 == 1 || size % 4 == 2)) {
            assert_contains(answer->reason, "odd pairs must be even in number");
            g_assert_cmpuint(answer->result.stats.expanded, ==, 0);
        } else {
            g_assert_true(answer_is_solved(answer) && family->is_solution(&row));
        }
    }
}

static void test_long_list_says_that_it_is_cut(void)
{
    g_autoptr(Position) start = empty(&langford_puzzle, 12);
    g_autoptr(Answer) answer = ask(start, "auto", "find=all");
    g_autofree char *words = report_explanation(answer);
    g_assert_cmpuint(answer->result.count, ==, 216288);
    g_assert_cmpstr(words, ==, "Only the first 83,334 are listed.");
}

static void test_stopped_list_keeps_what_it_found(void)
{
    g_autoptr(Position) start = empty(&queens_puzzle, 13);
    g_autoptr(Answer) answer = ask(start, "auto", "find=all node-limit=100000");
    g_assert_cmpint(answer->result.status, ==, SEARCH_LIMIT);
    g_assert_cmpuint(answer_choices(answer), ==, 830);
    g_assert_true(answer_list_is_cut(answer) && position_is_goal(answer_position(answer, 13)));
}

static void test_progress_rises_to_the_whole(void)
{
    static const char *const strategies[] = {"auto", "backtrack", "exact-cover"};
    g_autoptr(Position) start = empty(&queens_puzzle, 10);
    for (gsize i = 0; i < G_N_ELEMENTS(strategies); i++) {
        Query query = query_of(start, strategies[i], "find=count");
        g_autoptr(Search) whole = search_new(&query.options, NULL);
        g_autoptr(Answer) counted = answer_search(start, &query, whole);
        SearchMonitor monitor = {0};

        query.options.limits.nodes = counted->result.stats.expanded / 2;
        g_autoptr(Answer) half = answer_find(start, &query, &monitor);
        g_autofree char *words = report_explanation(half);
        g_assert_cmpfloat_with_epsilon(whole->done, 1, 1e-9);
        g_assert_cmpfloat_with_epsilon(monitor.millionths_done / 1e6, 0.5, 0.1);
        assert_contains(words, "Solutions found by then");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/queens/against-brute-force", &queens, test_against_brute_force);
    g_test_add_data_func("/queens/every-size-is-filled", &queens, test_every_size_is_filled);
    g_test_add_data_func("/langford/against-brute-force", &langford, test_against_brute_force);
    g_test_add_data_func("/langford/every-size-is-filled", &langford, test_every_size_is_filled);
    g_test_add_func("/langford/partial-rows-of-seven", test_partial_rows_of_seven);
    g_test_add_func("/constraints/published-counts", test_published_counts);
    g_test_add_func("/constraints/classroom", test_classroom);
    g_test_add_func("/constraints/generate-and-test-tests-every-candidate",
                    test_generate_and_test_tests_every_candidate);
    g_test_add_func("/constraints/long-list-says-that-it-is-cut",
                    test_long_list_says_that_it_is_cut);
    g_test_add_func("/constraints/progress-rises-to-the-whole", test_progress_rises_to_the_whole);
    g_test_add_func("/constraints/stopped-list-keeps-what-it-found",
                    test_stopped_list_keeps_what_it_found);
    return g_test_run();
}
