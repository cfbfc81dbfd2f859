/* Input at each limit and just past it, and text that is long or odd. */
#include "contract/input-checks.h"
#include "puzzle/answer/query.h"
#include "puzzle/document/file-input.h"
#include "puzzle/text/text-input.h"
#include "search/solve.h"
#include "study/state-graph/state-graph.h"
#include "support/fixtures.h"

static void test_options(void)
{
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        for (const InputLimit *limit = contract_of(entry->puzzle)->option_limits;
             limit != NULL && limit->accepted != NULL; limit++) {
            g_test_message("%s %s", entry->puzzle->id, limit->refused);
            assert_input_accepted(entry->puzzle, NULL, limit->accepted);
            assert_input_refused(entry->puzzle, NULL, limit->refused, limit->message);
        }
    }
}

static void test_counts_in_text(void)
{
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        for (const CountLimit *limit = contract_of(entry->puzzle)->count_limits;
             limit != NULL && limit->most > 0; limit++) {
            g_autofree char *at = repeat_text(limit->text, limit->most);
            g_autofree char *past = repeat_text(limit->text, limit->most + 1);
            g_test_message("%s %s", entry->puzzle->id, limit->message);
            assert_input_accepted(entry->puzzle, at, NULL);
            assert_input_refused(entry->puzzle, past, NULL, limit->message);
        }
    }
}

static void test_numbers_in_text(void)
{
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        for (const InputLimit *limit = contract_of(entry->puzzle)->number_limits;
             limit != NULL && limit->accepted != NULL; limit++) {
            g_test_message("%s %s", entry->puzzle->id, limit->refused);
            assert_input_accepted(entry->puzzle, limit->accepted, NULL);
            assert_input_refused(entry->puzzle, limit->refused, NULL, limit->message);
        }
    }
}

static void test_search_options(void)
{
    static const char *const limits[][3] = {
        {"depth", "1000000", "1000001"},
        {"seed", "4294967295", "4294967296"},
        {"node-limit", "1", "0"},
        {"time-limit", "0.001", "0"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(limits); i++) {
        SearchOptions options = {0};
        const Setting at[] = {{limits[i][0], limits[i][1]}, {0}};
        const Setting past[] = {{limits[i][0], limits[i][2]}, {0}};
        g_assert_true(query_read_settings(&options, at, NULL));
        g_assert_false(query_read_settings(&options, past, NULL));
    }
}

static void test_graph_of_states(void)
{
    static const struct {
        RepeatedText text;
        guint most;
    } limits[] = {{{"S-G ", "S-n@ ", ""}, 750 - 2}, {{"", "S-G:@ ", ""}, 3000}};
    for (guint i = 0; i < 2 * G_N_ELEMENTS(limits); i++) {
        g_autofree char *text = repeat_text(limits[i / 2].text, limits[i / 2].most + i % 2);
        g_autoptr(Position) start = position_of(puzzle_find("graph"), text, NULL, NULL);
        g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
        g_autoptr(StateGraph) graph = state_graph_make(start, (StateScope){0}, search);
        g_assert_cmpint(graph->complete, ==, i % 2 == 0);
    }
}

/* A problem that counts down to 0, so that a solution can have any length. */

static guint only_move(G_GNUC_UNUSED const void *rules, G_GNUC_UNUSED const void *state,
                       Move *moves)
{
    moves[0] = 0;
    return 1;
}

static void count_down(G_GNUC_UNUSED const void *rules, const void *state, G_GNUC_UNUSED Move move,
                       void *next)
{
    guint32 left = 0;
    memcpy(&left, state, sizeof left);
    memcpy(next, &(guint32){left - 1}, sizeof left);
}

static gboolean is_zero(G_GNUC_UNUSED const void *rules, const void *state)
{
    return memcmp(state, &(guint32){0}, sizeof(guint32)) == 0;
}

static void test_longest_solution(void)
{
    const Problem countdown = {
        .space = {.state_size = sizeof(guint32),
                  .max_moves = 1,
                  .moves = only_move,
                  .apply = count_down},
        .is_goal = is_zero,
    };
    static const struct {
        const Strategy *strategy;
        SearchOptions options;
    } searches[] = {
        {&strategy_bfs, {.find = FIND_FIRST}},
        {&strategy_dfs, {.find = FIND_FIRST, .repeats = REPEATS_TABLE}},
        {&strategy_dfs, {.find = FIND_ALL, .repeats = REPEATS_NONE}},
    };
    for (guint i = 0; i < 2 * G_N_ELEMENTS(searches); i++) {
        guint32 moves = 1000000 + i % 2;
        g_autoptr(Search) search = search_new(&searches[i / 2].options, NULL);
        solve_problem(searches[i / 2].strategy, &countdown, &moves, search);
        g_assert_cmpint(search->result.status, ==, moves == 1000000 ? SEARCH_SOLVED : SEARCH_LIMIT);
    }
}

static void test_length_of_text(void)
{
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        const Puzzle *puzzle = entry->puzzle;
        gboolean is_long = puzzle->import.is_slow != NULL;
        g_autoptr(Position) usual = puzzle_load_example(puzzle, puzzle->examples);
        g_autofree char *line = puzzle->notation.format(usual);
        /* A puzzle with a limit of its own draws maps, in which # is no comment. */
        gsize limit = puzzle->large.text_limit;
        g_autofree char *filling =
            g_strnfill((limit > 0 ? limit : (is_long ? 1024 : 16) * 1024UL) - strlen(line) - 1,
                       limit > 0 ? ' ' : '#');
        g_autofree char *at = g_strconcat(line, "\n", filling, NULL);
        g_autofree char *past = g_strconcat(at, " ", NULL);
        g_autofree char *message = g_strdup_printf("limit of %zu MiB", MAX(limit >> 20, 1));

        g_autoptr(Position) read = puzzle->notation.read(usual, at, NULL);
        g_assert_nonnull(read);
        g_assert_true(position_equal(read, usual));
        g_assert_true(!is_long || puzzle->import.is_slow(at));
        assert_input_refused(puzzle, past, NULL, is_long ? message : "limit of 16 KiB");
    }
}

static void test_length_of_file(void)
{
    g_autofree char *text = g_strnfill(POSITION_FILE_LIMIT + 1, ' ');
    for (gsize over = 0; over <= 1; over++) {
        g_autoptr(GInputStream) stream =
            g_memory_input_stream_new_from_data(text, (gssize)(POSITION_FILE_LIMIT + over), NULL);
        g_autofree char *read = file_input_read_position(stream, puzzle_find("graph"), NULL, NULL);
        g_assert_cmpuint(read == NULL, ==, over);
    }
}

/* Normalising turns this ligature from 3 bytes into 33, which takes the text past the limit. */
static void test_text_that_grows(void)
{
    g_autofree char *text = repeat_text((RepeatedText){"", "\ufdfa", ""}, 1000);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        if (entry->puzzle->import.is_slow == NULL)
            assert_input_refused(entry->puzzle, text, NULL, "limit of 16 KiB");
}

static void test_long_values_are_quoted_in_part(void)
{
    g_autofree char *nines = g_strnfill(20000, '9');
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        for (const PuzzleOption *option = entry->puzzle->options; option->get != NULL; option++) {
            g_autofree char *setting = g_strjoin("=", option->id, nines, NULL);
            if (option->kind == OPTION_NUMBER || option->kind == OPTION_SIZE)
                assert_input_refused(entry->puzzle, NULL, setting, "9…9");
        }
    }
}

static void test_normalising(void)
{
    static const char *const pairs[][2] = {
        {"ｶﾞ ", "ガ "}, {"e\u0301", "é"}, {"e\u200b\u0301 ", "é "}, {"１\r\n", "1\n"}, {"あ", "あ"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_autofree char *text = repeat_text((RepeatedText){"", pairs[i][0], ""}, 2000);
        g_autofree char *expected = repeat_text((RepeatedText){"", pairs[i][1], ""}, 2000);
        g_autofree char *plain = text_input_normalise(text);
        g_assert_cmpstr(plain, ==, expected);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/limits/options", test_options);
    g_test_add_func("/limits/counts-in-text", test_counts_in_text);
    g_test_add_func("/limits/numbers-in-text", test_numbers_in_text);
    g_test_add_func("/limits/search-options", test_search_options);
    g_test_add_func("/limits/graph-of-states", test_graph_of_states);
    g_test_add_func("/limits/longest-solution", test_longest_solution);
    g_test_add_func("/limits/length-of-text", test_length_of_text);
    g_test_add_func("/limits/length-of-file", test_length_of_file);
    g_test_add_func("/limits/text-that-grows", test_text_that_grows);
    g_test_add_func("/limits/long-values-are-quoted-in-part", test_long_values_are_quoted_in_part);
    g_test_add_func("/limits/normalising", test_normalising);
    return g_test_run();
}
