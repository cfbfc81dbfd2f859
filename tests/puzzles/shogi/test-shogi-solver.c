/* Shogi's solver, values of moves and levels, against known mates and plain alpha-beta. */
#include "games.h"
#include "puzzle/game/move-values.h"
#include "puzzle/game/reply.h"
#include "puzzle/wording/report.h"
#include "puzzle/wording/value-text.h"
#include "puzzles/shogi/rules/problem.h"
#include "puzzles/shogi/shogi.h"
#include "puzzles/shogi/solver/solver.h"
#include "support/fixtures.h"

enum { ORACLE_DEPTH = 3, CYCLE = 4, SEEDS = 40 };

static Answer *solve_with(const Position *start, const Strategy *strategy, SearchOptions options)
{
    return answer_find(start, &(Query){strategy, options}, NULL);
}

static Evaluation ask_oracle(const Position *start, guint depth)
{
    g_autoptr(Answer) answer = solve_with(start, &strategy_alphabeta,
                                          (SearchOptions){.limits_depth = TRUE, .depth = depth});
    return answer->result.evaluation;
}

static void assert_line_wins(const Answer *answer)
{
    const Position *end = answer_position(answer, answer_length(answer));
    Value value = answer->result.evaluation.value;
    g_assert_true(position_is_goal(end));
    g_assert_cmpint(value_winner(position_outcome(end)), ==, value_winner(value));
    g_assert_cmpuint(answer_length(answer), <=, value_moves_to_win(value));
    g_assert_true(!answer->result.optimal || answer_length(answer) == value_moves_to_win(value));
}

static void test_known_mates(void)
{
    g_autofree char *table = NULL;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "puzzles/shogi/mates.tsv", NULL), &table, NULL, NULL));
    g_auto(GStrv) rows = g_strsplit(g_strchomp(table), "\n", -1);
    g_assert_cmpuint(g_strv_length(rows), >, 30);
    for (char **row = rows + 1; *row != NULL; row++) {
        g_auto(GStrv) cells = g_strsplit(*row, "\t", -1);
        g_auto(GStrv) quickest = g_strsplit(cells[2], ",", -1);
        g_autoptr(Position) start = position_of(&shogi_puzzle, cells[0], NULL, NULL);
        g_autoptr(Answer) answer =
            solve_with(start, &shogi_automatic, (SearchOptions){.limits.nodes = 2000000});
        g_autofree char *first = usi_format_move(answer_move(answer, 0));
        g_test_message("%s: %.3f s", *row, answer->result.stats.seconds);
        g_assert_true(answer->result.optimal);
        g_assert_cmpuint(answer_length(answer), ==, g_ascii_strtoull(cells[1], NULL, 10));
        g_assert_true(g_strv_contains((const char *const *)quickest, first));
        assert_line_wins(answer);
    }
}

/* A win is exactly the oracle's if it lies within the oracle's depth. Returns whether it does. */
static gboolean check_evaluation(const Game *game, Evaluation found, Evaluation truth, guint depth)
{
    if (value_is_win(game, truth.value)) {
        g_assert_true(found.proved);
        g_assert_cmpfloat(found.value, ==, truth.value);
    } else if (value_is_win(game, found.value)) {
        g_assert_cmpuint(value_moves_to_win(found.value), >, depth);
    } else {
        g_assert_false(found.proved);
    }
    return value_is_win(game, truth.value);
}

static gboolean check_against_oracle(const ShogiGame *game)
{
    g_autoptr(Position) start = shogi_position_new(game, EVALUATION_MATERIAL);
    const Game *rules = position_game(start);
    g_autoptr(Answer) answer = solve_with(
        start, &shogi_automatic,
        (SearchOptions){.limits_depth = TRUE, .depth = ORACLE_DEPTH, .limits.bytes = MEBIBYTE});
    Evaluation found = answer->result.evaluation;
    guint depth = ORACLE_DEPTH;
    if (value_is_win(rules, found.value)) {
        assert_line_wins(answer);
        depth = CLAMP(value_moves_to_win(found.value), ORACLE_DEPTH, 5);
    }
    return check_evaluation(rules, found, ask_oracle(start, depth), depth);
}

/* Plays at random, and stops short of the end of the game. */
static ShogiGame random_game(guint32 seed, guint plies)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    ShogiGame game = shogi_opening_game();
    while (game.length < plies && game.ending == ENDING_NONE)
        shogi_game_play(&game, random_move(&game, random));
    return game.ending == ENDING_NONE ? game : shogi_game_taken_back(&game);
}

static void test_seeded_positions(void)
{
    guint wins = 0;
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        ShogiGame game = random_game(seed, 10 + seed);
        wins += check_against_oracle(&game);
        game = shogi_game_taken_back(&game);
        wins += check_against_oracle(&game);
    }
    g_assert_cmpuint(wins, >, 10);
}

/* Finds four moves that lead back to `start`. With `checks`, the first player always checks. */
static gboolean find_cycle(const ShogiPosition *start, ShogiPosition now, gboolean checks,
                           guint ply, ShogiMove *cycle)
{
    if (ply == CYCLE)
        return now.key == start->key;
    ShogiMove moves[MOST_SHOGI_MOVES];
    for (guint i = shogi_list_moves(&now, moves); i-- > 0;) {
        ShogiPosition after = now;
        if (move_is_drop(moves[i]) ||
            (ply >= 2 && move_to(moves[i]) != move_from(cycle[ply - 2])) ||
            (checks && ply % 2 == 0 && !shogi_gives_check(&now, moves[i])))
            continue;
        cycle[ply] = moves[i];
        shogi_make_move(&after, moves[i]);
        if (find_cycle(start, after, checks, ply + 1, cycle))
            return TRUE;
    }
    return FALSE;
}

static void test_repetitions(void)
{
    guint endings[ENDING_PERPETUAL_CHECK + 1] = {0}, wins = 0;
    for (guint32 seed = 0; seed < 2 * SEEDS; seed++) {
        ShogiGame game = random_game(seed, 8 + seed % 25);
        ShogiMove cycle[CYCLE];
        if (!find_cycle(&game.position, game.position, seed % 8 != 0, 0, cycle))
            continue;
        for (guint ply = 0; game.ending == ENDING_NONE; ply++) {
            if (ply >= 2 * CYCLE)
                wins += check_against_oracle(&game);
            shogi_game_play(&game, cycle[ply % CYCLE]);
        }
        g_autoptr(Position) end = shogi_position_new(&game, EVALUATION_MATERIAL);
        g_autofree char *cause = ending_cause_text(end);
        assert_contains(cause, game.ending == ENDING_REPETITION ? "occurred four" : "perpetual");
        endings[game.ending]++;
    }
    g_assert_cmpuint(endings[ENDING_REPETITION], >, 2);
    g_assert_cmpuint(endings[ENDING_PERPETUAL_CHECK], >, 2);
    g_assert_cmpuint(wins, >, 5);
}

/* Bare kings can win only by repetition, and the search crosses the move at which a game forgets.
 */
static void test_long_games(void)
{
    guint wins = 0;
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        ShogiGame game = game_of("4k/5/5/5/K4 b - 1");
        for (guint tries = 0; tries < 2 * REMEMBERED_MOVES && game.length < REMEMBERED_MOVES - 1;
             tries++) {
            ShogiGame next = game;
            shogi_game_play(&next, random_move(&game, random));
            if (next.ending == ENDING_NONE)
                game = next;
        }
        wins += check_against_oracle(&game) && game.length == REMEMBERED_MOVES - 1;
    }
    g_assert_cmpuint(wins, >, 0);
}

static void test_move_values(void)
{
    for (guint32 seed = 0; seed < 10; seed++) {
        ShogiGame game = random_game(seed, 40);
        g_autoptr(Position) start = shogi_position_new(&game, EVALUATION_MATERIAL);
        g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
        g_autoptr(MoveValues) values = move_values_find(start, ORACLE_DEPTH, search);
        g_assert_cmpuint(values->moves->len, ==, shogi_count_moves(&game.position));
        for (guint i = 0; i < values->moves->len; i++) {
            const MoveValue *move = &g_array_index(values->moves, MoveValue, i);
            g_autoptr(Position) after = position_after(start, move->move);
            Evaluation truth = ask_oracle(after, ORACLE_DEPTH - 1);
            truth.value = value_delayed(position_game(start), truth.value, 1);
            check_evaluation(position_game(start), move->evaluation, truth, ORACLE_DEPTH);
        }
    }
}

static void test_limits_leave_a_line(void)
{
    g_autoptr(Position) start = position_of(&shogi_puzzle, NULL, NULL, NULL);
    for (guint64 nodes = 1; nodes < 100000; nodes *= 5) {
        SearchMonitor monitor = {0};
        g_autoptr(Answer) answer =
            answer_find(start, &(Query){&shogi_automatic, {.limits.nodes = nodes}}, &monitor);
        BestLine line = search_monitor_line(&monitor);
        g_autofree char *progress = report_progress(start, &monitor, 1);
        g_assert_cmpint(answer->result.limit, ==, LIMIT_NODES);
        g_assert_cmpuint(answer->result.stats.expanded, ==, nodes);
        g_assert_cmpuint(line.length, ==, answer_length(answer));
        g_assert_cmpuint(line.moves[0], ==, answer_move(answer, 0));
        g_assert_cmpfloat(line.value, ==, answer->result.evaluation.value);
        assert_contains(progress, "Best line: ");
    }
    g_autoptr(Answer) timed =
        solve_with(start, &shogi_automatic, (SearchOptions){.limits.seconds = 1e-6});
    g_assert_true(answer_is_solved(timed) && !timed->result.optimal && answer_length(timed) > 0);
    g_autofree char *points = value_text(position_game(start), value_of_points(123));
    g_assert_cmpstr(points, ==, "+123");
}

static void *stop_at_depth_six(void *data)
{
    SearchMonitor *monitor = data;
    while (search_monitor_line(monitor).look_ahead < 6)
        g_usleep(100);
    monitor->cancelled = TRUE;
    return NULL;
}

static void test_stop_keeps_the_line(void)
{
    g_autoptr(Position) start = position_of(&shogi_puzzle, NULL, NULL, NULL);
    SearchMonitor monitor = {0};
    GThread *reader = g_thread_new("reader", stop_at_depth_six, &monitor);
    g_autoptr(Answer) answer =
        answer_find(start, &(Query){&shogi_automatic, {.limits.nodes = G_MAXINT64}}, &monitor);
    g_thread_join(reader);
    g_assert_cmpint(answer->result.status, ==, SEARCH_CANCELLED);
    g_assert_cmpuint(answer->result.evaluation.look_ahead, >=, 6);
    g_assert_cmpuint(answer_length(answer), >, 0);
}

/* Whether the level beats the one below. Each gets the same few nodes in place of its time. */
static gboolean beats_level_below(guint level, guint32 seed)
{
    g_autoptr(Position) position = position_of(&shogi_puzzle, NULL, NULL, NULL);
    Player stronger = seed % 2;
    for (guint ply = 0; ply < 200 && !position_is_goal(position); ply++) {
        g_autoptr(Position) before = position;
        SearchOptions options = reply_options(
            before, level - (position_to_move(before) != stronger), seed * 1000 + ply);
        options.limits = (SearchLimits){.nodes = 20000, .bytes = MEBIBYTE};
        g_autoptr(Search) search = search_new(&options, NULL);
        position = position_after(before, reply_choose(before, search));
        g_assert_nonnull(position);
    }
    return position_is_goal(position) && value_winner(position_outcome(position)) == stronger;
}

/* Only the lowest levels are far enough apart to win a few games whatever the weights are. */
static void test_levels(void)
{
    guint games = 10, highest = g_test_slow() ? 4 : 2;
    for (guint level = 1; level <= highest; level++) {
        guint wins = 0;
        for (guint32 seed = 0; seed < games; seed++)
            wins += beats_level_below(level, seed);
        g_test_message("Level %u won %u of %u", level, wins, games);
        g_assert_cmpuint(wins, >, games / 2);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shogi/solver/known-mates", test_known_mates);
    g_test_add_func("/shogi/solver/seeded-positions", test_seeded_positions);
    g_test_add_func("/shogi/solver/repetitions", test_repetitions);
    g_test_add_func("/shogi/solver/long-games", test_long_games);
    g_test_add_func("/shogi/solver/move-values", test_move_values);
    g_test_add_func("/shogi/solver/limits-leave-a-line", test_limits_leave_a_line);
    g_test_add_func("/shogi/solver/stop-keeps-the-line", test_stop_keeps_the_line);
    g_test_add_func("/shogi/solver/levels", test_levels);
    return g_test_run();
}
