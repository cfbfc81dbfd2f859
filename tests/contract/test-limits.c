/* Input at each limit of docs/limits.md and just past it, and text that is long or odd. */
#include "puzzle/answer/query.h"
#include "puzzle/document/file-input.h"
#include "puzzle/registry.h"
#include "puzzle/text/text-input.h"
#include "search/solve.h"
#include "study/state-graph/state-graph.h"
#include "support/fixtures.h"

#include <glib/gstdio.h>

/* In `piece`, each "@" is its number from 1. */
typedef struct {
    const char *before, *piece, *after;
} Run;

static char *text_of(Run run, guint count)
{
    GString *text = g_string_new(run.before);
    for (guint i = 1; i <= count; i++) {
        for (const char *at = run.piece; *at != '\0'; at++) {
            if (*at == '@')
                g_string_append_printf(text, "%u", i);
            else
                g_string_append_c(text, *at);
        }
    }
    return g_string_free(g_string_append(text, run.after), FALSE);
}

static void assert_read(const Puzzle *puzzle, const char *text, const char *settings)
{
    position_unref(position_of(puzzle, text, settings, NULL));
}

/* Every refusal is short enough for a label. */
static void assert_refused(const Puzzle *puzzle, const char *text, const char *settings,
                           const char *words)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(position_of(puzzle, text, settings, &error));
    assert_contains(error->message, words);
    g_assert_cmpint(g_utf8_strlen(error->message, -1), <, 600);
}

static void test_options(void)
{
    static const struct {
        const char *puzzle, *at, *past, *refusal;
    } limits[] = {
        {"sliding", "size=2x2", "size=2x1", "2 to 10"},
        {"sliding", "size=10x10", "size=11x10", "2 to 10"},
        {"sliding", "size=10x10", "size=10x11", "2 to 10"},
        {"hanoi", "disks=1", "disks=0", "1 to 12"},
        {"hanoi", "disks=12", "disks=13", "1 to 12"},
        {"hanoi", "pegs=3", "pegs=2", "3|4"},
        {"hanoi", "pegs=4", "pegs=5", "3|4"},
        {"missionaries", "missionaries=1 cannibals=1", "missionaries=0", "1 to 20"},
        {"missionaries", "missionaries=20", "missionaries=21", "1 to 20"},
        {"missionaries", "cannibals=20", "cannibals=21", "1 to 20"},
        {"missionaries", "boat=1", "boat=0", "1 to 6"},
        {"missionaries", "boat=6", "boat=7", "1 to 6"},
        {"couples", "couples=1", "couples=0", "1 to 6"},
        {"couples", "couples=6", "couples=7", "1 to 6"},
        {"couples", "boat=6", "boat=7", "1 to 6"},
        {"farmer", "boat=1", "boat=0", "1 to 4"},
        {"farmer", "boat=4", "boat=5", "1 to 4"},
        {"jugs", "capacities=1,5", "capacities=0,5", "at least 1"},
        {"jugs", "capacities=99,99,99", "capacities=99,100", "99"},
        {"queens", "size=1", "size=0", "1 to 64"},
        {"queens", "size=64", "size=65", "1 to 64"},
        {"langford", "size=1", "size=0", "1 to 32"},
        {"langford", "size=32", "size=33", "1 to 32"},
        {"coins", "size=2", "size=1", "2 to 40"},
        {"coins", "size=40", "size=41", "2 to 40"},
        {"gametree", "levels=64 branching=1", "levels=65 branching=1", "64"},
        {"gametree", "levels=1 branching=9999", "levels=1 branching=10000", "9999"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(limits); i++) {
        assert_read(puzzle_find(limits[i].puzzle), NULL, limits[i].at);
        assert_refused(puzzle_find(limits[i].puzzle), NULL, limits[i].past, limits[i].refusal);
    }
}

static void test_counts_in_text(void)
{
    static const struct {
        const char *puzzle;
        Run run;
        guint most;
        const char *refusal;
    } limits[] = {
        {"hanoi", {"", "A", ""}, 12, "the most is 12"},
        {"queens", {"", "0 ", ""}, 64, "the most is 64"},
        {"langford", {"", "0 0 ", ""}, 32, "the most is 64"},
        {"coins", {"", "?", ""}, 40, "2 to 40 coins"},
        {"graph", {"S-G ", "(n@) ", ""}, 2000 - 2, "2,000 nodes"},
        {"graph", {"", "S-G:@ ", ""}, 20000, "20,000 edges"},
        {"graph", {"S-G S-", "あ", ""}, 64, "64 characters"},
        {"gametree", {"[", "1,", "]"}, 10000 - 1, "10,000 nodes"},
        {"gametree", {"", "あ", "[1,2]"}, 20, "20"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(limits); i++) {
        g_autofree char *at = text_of(limits[i].run, limits[i].most);
        g_autofree char *past = text_of(limits[i].run, limits[i].most + 1);
        assert_read(puzzle_find(limits[i].puzzle), at, NULL);
        assert_refused(puzzle_find(limits[i].puzzle), past, NULL, limits[i].refusal);
    }
}

static void test_numbers_in_text(void)
{
    static const char *const limits[][4] = {
        {"missionaries", "20 20 1", "21 20 1", "at most 20"},
        {"graph", "S-G:1000000000", "S-G:1000000001", "1,000,000,000"},
        {"graph", "S-G h(S)=1000000000", "S-G h(S)=1000000001", "1,000,000,000"},
        {"graph", "S-G:0", "S-G:-0.001", "negative"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(limits); i++) {
        assert_read(puzzle_find(limits[i][0]), limits[i][1], NULL);
        assert_refused(puzzle_find(limits[i][0]), limits[i][2], NULL, limits[i][3]);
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
        Run run;
        guint most;
    } limits[] = {{{"S-G ", "S-n@ ", ""}, 750 - 2}, {{"", "S-G:@ ", ""}, 3000}};
    for (guint i = 0; i < 2 * G_N_ELEMENTS(limits); i++) {
        g_autofree char *text = text_of(limits[i / 2].run, limits[i / 2].most + i % 2);
        g_autoptr(Position) start = position_of(puzzle_find("graph"), text, NULL, NULL);
        g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
        g_autoptr(StateGraph) graph = state_graph_make(start, search);
        g_assert_cmpint(graph->complete, ==, i % 2 == 0);
    }
}

/* A countdown to 0. */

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
        g_autofree char *start = g_strconcat(line, "\n#", NULL);
        guint room = (guint)((is_long ? 1024 : 16) * 1024UL - strlen(start));
        g_autofree char *at = text_of((Run){start, "#", ""}, room);
        g_autofree char *past = text_of((Run){start, "#", ""}, room + 1);

        g_autoptr(Position) read = puzzle->notation.read(usual, at, NULL);
        g_assert_nonnull(read);
        g_assert_true(position_equal(read, usual));
        g_assert_true(!is_long || puzzle->import.is_slow(at));
        assert_refused(puzzle, past, NULL, is_long ? "limit of 1 MiB" : "limit of 16 KiB");
    }
}

static void test_length_of_file(void)
{
    g_autofree char *text = g_strnfill(POSITION_FILE_LIMIT + 1, ' ');
    for (gsize over = 0; over <= 1; over++) {
        g_autoptr(GInputStream) stream =
            g_memory_input_stream_new_from_data(text, (gssize)(POSITION_FILE_LIMIT + over), NULL);
        g_autofree char *read = file_input_read_position(stream, NULL, NULL);
        g_assert_cmpuint(read == NULL, ==, over);
    }
}

/* This ligature stands for 33 bytes. */
static void test_text_that_grows(void)
{
    g_autofree char *text = text_of((Run){"", "\ufdfa", ""}, 1000);
    assert_refused(puzzle_find("sliding"), text, NULL, "limit of 16 KiB");
}

static void test_long_values_are_quoted_in_part(void)
{
    g_autofree char *cost = text_of((Run){"S-G:", "あ", ""}, 2000);
    g_autofree char *size = text_of((Run){"size=", "9", ""}, 20000);
    assert_refused(puzzle_find("graph"), cost, NULL, "あ” is not a number");
    assert_refused(puzzle_find("queens"), NULL, size, "9…9");
    assert_refused(puzzle_find("sliding"), NULL, size, "9…9");
}

static void test_normalising(void)
{
    static const char *const pairs[][2] = {
        {"ｶﾞ ", "ガ "}, {"e\u0301", "é"}, {"e\u200b\u0301 ", "é "}, {"１\r\n", "1\n"}, {"あ", "あ"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_autofree char *text = text_of((Run){"", pairs[i][0], ""}, 2000);
        g_autofree char *expected = text_of((Run){"", pairs[i][1], ""}, 2000);
        g_autofree char *plain = text_input_normalise(text);
        g_assert_cmpstr(plain, ==, expected);
    }
}

static void test_dot_that_is_never_closed(void)
{
    static const char *const openers[] = {"<", "/* ", "\\\""};
    for (gsize i = 0; i < G_N_ELEMENTS(openers); i++) {
        g_autofree char *text = text_of((Run){"graph { S -- G [label=", openers[i], ""}, 4000);
        assert_refused(puzzle_find("graph"), text, NULL, "Graphviz");
    }
}

static void test_faulty_graphviz(void)
{
    if (!g_test_subprocess()) {
        g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
        g_test_trap_assert_passed();
        return;
    }
    g_autofree char *folder = g_dir_make_tmp("edagari-XXXXXX", NULL);
    g_autofree char *dot = g_build_filename(folder, "dot", NULL);
    g_assert_true(g_file_set_contents_full(dot,
                                           "#!/bin/sh\necho '{\"directed\":[],\"objects\":[1]}'\n",
                                           -1, G_FILE_SET_CONTENTS_NONE, 0700, NULL));
    g_setenv("PATH", folder, TRUE);
    assert_refused(puzzle_find("graph"), "graph { S -- G }", NULL, "needs a name");
    g_chmod(dot, 0600);
    assert_refused(puzzle_find("graph"), "graph { S -- G }", NULL, "Permission denied");
    g_remove(dot);
    assert_refused(puzzle_find("graph"), "graph { S -- G }", NULL, "install the package");
    g_rmdir(folder);
}

/* As Latin-1, the first byte of 大 is a letter, and the last of 内 ends a line. */
static void test_characters_are_not_cut(void)
{
    assert_read(puzzle_find("graph"), "S-G\n```大", NULL);
    g_autoptr(Position) position =
        position_of(puzzle_find("graph"), "graph { // 内 \"\n S -- G [label=\"2\"] }", NULL, NULL);
    g_autofree char *line = position_puzzle(position)->notation.format(position);
    assert_contains(line, "S-G:2");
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
    g_test_add_func("/limits/dot-that-is-never-closed", test_dot_that_is_never_closed);
    g_test_add_func("/limits/faulty-graphviz", test_faulty_graphviz);
    g_test_add_func("/limits/characters-are-not-cut", test_characters_are_not_cut);
    return g_test_run();
}
