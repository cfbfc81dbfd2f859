/* The Connect Four solver and the computer's replies.
 *
 * With arguments it runs only those: files of "MOVES SCORE" lines, in which every score must match,
 * and the parts "seeded", "vectors", "replies", "match", "empty" and "openings". Without, it runs
 * the usual parts and the files in $EDAGARI_CONNECT4_FILES, a list with colons between. */
#include "bench/scoreboard.h"
#include "puzzle/game/reply.h"
#include "puzzles/connect4/connect4.h"
#include "puzzles/connect4/rules.h"
#include "support/fixtures.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { SEEDED = 40, SEEDED_DISCS = 24, MATCH_OPENINGS = 5, MATCH_LOOK_AHEAD = 8 };

static Position *connect4(const char *text)
{
    return position_of(&connect4_puzzle, text, NULL, NULL);
}

static double cpu_milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static int score_of(const Answer *answer)
{
    g_assert_true(answer->result.evaluation.proved);
    return connect4_puzzle.game->score(answer_position(answer, 0), answer->result.evaluation.value);
}

static Move reply(const Position *position, guint look_ahead, guint32 seed)
{
    SearchOptions options = {.limits.seconds = REPLY_SECONDS,
                             .limits_depth = look_ahead > 0,
                             .depth = look_ahead,
                             .seed = seed};
    g_autoptr(Search) search = search_new(&options, NULL);
    return reply_choose(position, search);
}

static void advance(Position **position, Move move)
{
    g_autoptr(Position) before = *position;
    *position = position_after(before, move);
}

/* Plays four random moves, and then lets two players who look two moves ahead continue. */
static Position *seeded_position(GRand *random)
{
    g_autoptr(Position) empty = connect4("");
    for (;;) {
        g_autoptr(Position) position = position_shuffle_game(empty, empty, 4, random);
        for (guint discs = 4; discs < SEEDED_DISCS && !position_is_goal(position); discs++)
            advance(&position, reply(position, 2, g_rand_int(random)));
        if (!position_is_goal(position))
            return g_steal_pointer(&position);
    }
}

static void race_alpha_beta(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    double plain = 0, own = 0;
    for (guint round = 0; round < SEEDED; round++) {
        g_autoptr(Position) start = seeded_position(random);
        double started = cpu_milliseconds();
        g_autoptr(Answer) baseline = solve(start, "alphabeta", NULL);
        double between = cpu_milliseconds();
        g_autoptr(Answer) answer = solve(start, "auto", NULL);
        own += cpu_milliseconds() - between;
        plain += between - started;
        g_assert_cmpint(score_of(answer), ==, score_of(baseline));
    }
    score_at_least("Solver over alpha-beta, 24 discs", plain / own, 50, "times");
}

static double milliseconds_with(const Position *start, Simd simd)
{
    double started = cpu_milliseconds();
    answer_unref(
        answer_find(start, &(Query){connect4_puzzle.solvers.automatic, {.simd = simd}}, NULL));
    return cpu_milliseconds() - started;
}

/* This shows whether the compiler still vectorises the move scan. */
static void race_portable_code(void)
{
    g_autoptr(Position) start = connect4(NULL);
    double portable = milliseconds_with(start, SIMD_PORTABLE);
    for (Simd simd = SIMD_AVX2; simd <= simd_choose(SIMD_WIDEST); simd++)
        score_at_least(simd == SIMD_AVX2 ? "AVX2 over portable code" : "AVX-512 over portable code",
                       portable / milliseconds_with(start, simd), 1.2, "times");
}

static void time_first_example(void)
{
    g_autoptr(Position) start = connect4(NULL);
    gint64 started = g_get_monotonic_time();
    answer_unref(solve(start, "auto", NULL));
    score_at_most("The first example", milliseconds_since(started), 1000, "ms");
}

static void time_replies(void)
{
    static const char *const starts[] = {"", "1", "4453", "444441", "17263554"};
    for (const Level *level = connect4_puzzle.game->levels; level->name != NULL; level++) {
        g_autofree char *what = g_strdup_printf("Slowest reply, %s", level->name);
        double slowest = 0;
        for (guint i = 0; i < G_N_ELEMENTS(starts); i++) {
            g_autoptr(Position) start = connect4(starts[i]);
            gint64 started = g_get_monotonic_time();
            reply(start, level->look_ahead, i);
            slowest = fmax(slowest, milliseconds_since(started));
        }
        score_at_most(what, slowest, 2000, "ms");
    }
    time_first_example();
}

/* The top level's points: 1 for a win and a half for a draw. */
static double play_game(const char *opening, Player top, guint32 seed)
{
    g_autoptr(Position) position = connect4(opening);
    while (!position_is_goal(position))
        advance(&position,
                reply(position, position_to_move(position) == top ? 0 : MATCH_LOOK_AHEAD, seed++));
    Value outcome = position_outcome(position);
    return outcome == 0 ? 0.5 : value_winner(outcome) == top;
}

static void play_match(void)
{
    static const char *const openings[MATCH_OPENINGS] = {"", "3", "2", "43", "15"};
    double points = 0;
    for (guint game = 0; game < 2 * MATCH_OPENINGS; game++)
        points += play_game(openings[game / 2], game % 2, 100 * game);
    score_at_least("Top level against 8 moves ahead, points", 50 * points / MATCH_OPENINGS, 75,
                   "%");
}

static Answer *solve_aloud(const char *text)
{
    g_autoptr(Position) start = connect4(text);
    double started = cpu_milliseconds();
    Answer *answer = solve(start, "auto", NULL);
    printf("“%s”: score %d, column %u, %.1f s of CPU, %" G_GUINT64_FORMAT " nodes\n", text,
           score_of(answer), answer_move(answer, 0) + 1, (cpu_milliseconds() - started) / 1000,
           answer->result.stats.expanded);
    return answer;
}

static void solve_empty_board(void)
{
    g_autoptr(Answer) answer = solve_aloud("");
    g_assert_cmpint(score_of(answer), ==, 1);
    g_assert_cmpuint(answer_move(answer, 0) + 1, ==, 4);
    g_assert_cmpuint(answer_length(answer), ==, FOUR_CELLS - 1);
}

/* The scores are Yellow's. The other three columns are these in a mirror. */
static void solve_other_openings(void)
{
    for (char column[] = "1"; *column < '4'; ++*column) {
        g_autoptr(Answer) answer = solve_aloud(column);
        g_assert_cmpint(score_of(answer), >=, 0);
    }
}

static void check_file(const char *path)
{
    g_autofree char *text = NULL, *name = g_path_get_basename(path);
    g_autofree char *what = g_strdup_printf("Wrong scores in %s", name);
    g_autoptr(GError) error = NULL;
    if (!g_file_get_contents(path, &text, NULL, &error))
        g_error("%s", error->message);

    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    guint count = 0, wrong = 0;
    double milliseconds = 0, nodes = 0;
    for (char **line = lines; *line != NULL; line++) {
        if (*g_strstrip(*line) == '\0')
            continue;
        g_autofree char *moves = g_strndup(*line, strcspn(*line, " "));
        g_autoptr(Position) start = connect4(moves);
        const char *stated = strrchr(*line, ' ');
        double started = cpu_milliseconds();
        Answer *answer = solve(start, "auto", NULL);
        int score = score_of(answer);
        nodes += (double)answer->result.stats.expanded;
        answer_unref(answer);
        milliseconds += cpu_milliseconds() - started;
        count++;
        if (stated == NULL || score != g_ascii_strtoll(stated, NULL, 10)) {
            printf("%s: the solver says %d\n", *line, score);
            wrong++;
        }
    }
    g_assert_cmpuint(count, >, 0);
    printf("%s: %u positions, each %.4f ms of CPU and %.0f nodes\n", name, count,
           milliseconds / count, nodes / count);
    score_at_most(what, wrong, 0, "");
}

static const struct {
    const char *name;
    void (*run)(void);
    gboolean usual;
} parts[] = {
    {"seeded", race_alpha_beta, TRUE}, {"vectors", race_portable_code, TRUE},
    {"replies", time_replies, TRUE},   {"empty", solve_empty_board, TRUE},
    {"match", play_match, FALSE},      {"openings", solve_other_openings, FALSE},
};

static void run_named(char *const *names)
{
    for (; *names != NULL; names++) {
        gsize part = 0;
        while (part < G_N_ELEMENTS(parts) && !g_str_equal(*names, parts[part].name))
            part++;
        if (part < G_N_ELEMENTS(parts))
            parts[part].run();
        else
            check_file(*names);
    }
}

int main(int argc, char **argv)
{
    const char *listed = g_getenv("EDAGARI_CONNECT4_FILES");
    g_auto(GStrv) files = g_strsplit(listed != NULL ? listed : "", ":", -1);

    for (gsize part = 0; argc == 1 && part < G_N_ELEMENTS(parts); part++)
        if (parts[part].usual)
            parts[part].run();
    run_named(argc > 1 ? argv + 1 : files);
    return scoreboard_status();
}
