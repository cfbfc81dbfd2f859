/* Full-width search on every game and under every mix of switches, against plain recursions. */
#include "puzzles/connect4/connect4.h"
#include "puzzles/gametree/gametree.h"
#include "puzzles/shogi/shogi.h"
#include "puzzles/tictactoe/tictactoe.h"
#include "search/strategies/game/minimax.h"
#include "search/trace/minimax-snapshot.h"
#include "study/recording/commentary.h"
#include "support/fixtures.h"
#include "views/node-card.h"

#include <string.h>

enum { MIXES = 1 << SWITCHES, MOST_MOVES_OF_A_NODE = 512, LONGEST_WIN_CHECKED = 5 };

typedef struct {
    const Puzzle *puzzle;
    const char *text, *settings;
    guint positions, most_moves, deepest;
} Sample;

static const Sample samples[] = {
    {&gametree_puzzle, NULL, NULL, 2, 0, 0},
    {&tictactoe_puzzle, ".........", NULL, 24, 6, 7},
    {&connect4_puzzle, "", NULL, 24, 30, 4},
    {&shogi_puzzle, NULL, "evaluation=material", 12, 14, 2},
};

static guint list_moves(const Position *position, Move *moves)
{
    const StateSpace *space = &position_problem(position)->space;
    g_assert_cmpuint(space->max_moves, <=, MOST_MOVES_OF_A_NODE);
    return space->moves(space->rules, position->state, moves);
}

static Move random_move(const Position *position, GRand *random)
{
    Move moves[MOST_MOVES_OF_A_NODE];
    guint count = list_moves(position, moves);
    return moves[g_rand_int_range(random, 0, (gint32)count)];
}

static void play(Position **position, Move move)
{
    g_autoptr(Position) before = *position;
    *position = position_after_any(before, move);
}

/* It stops short of the end of the game. */
static Position *random_position(const Sample *sample, GRand *random)
{
    Position *position = position_of(sample->puzzle, sample->text, sample->settings, NULL);
    for (int left = g_rand_int_range(random, 0, (gint32)sample->most_moves + 1); left > 0; left--) {
        Move move = random_move(position, random);
        g_autoptr(Position) next = position_after_any(position, move);
        if (!position_is_goal(next))
            play(&position, move);
    }
    return position;
}

typedef struct {
    const Problem *problem;
    guint horizon;
    gboolean quiesces;
} Oracle;

/* Plain minimax, with no pruning, no table and no rounds. */
static Value true_value(const Oracle *oracle, const void *state, guint depth)
{
    const StateSpace *space = &oracle->problem->space;
    const Game *game = oracle->problem->game;
    if (problem_is_goal(oracle->problem, state))
        return value_delayed(game, game->outcome(space->rules, state), depth);
    if (depth >= oracle->horizon + (oracle->quiesces ? QUIESCENCE_DEPTH : 0))
        return game->evaluate(space->rules, state);

    gboolean is_max = game->to_move(space->rules, state) == PLAYER_MAX;
    gboolean may_stand = depth >= oracle->horizon && !game->tactics->in_check(space->rules, state);
    Value best = may_stand ? game->evaluate(space->rules, state) : is_max ? -INFINITY : INFINITY;
    Move moves[MOST_MOVES_OF_A_NODE];
    g_autofree void *next = g_malloc(space->state_size);

    for (guint i = space->moves(space->rules, state, moves); i-- > 0;) {
        if (may_stand && game->tactics->gain(space->rules, state, moves[i]) <= 0)
            continue;
        space->apply(space->rules, state, moves[i], next);
        best = (is_max ? fmax : fmin)(best, true_value(oracle, next, depth + 1));
    }
    return best;
}

static gboolean can_force_win(const Position *position, Player winner, guint moves_left)
{
    const Problem *problem = position_problem(position);
    if (position_is_goal(position))
        return position_outcome(position) == value_of_win(winner, 0);
    if (moves_left == 0)
        return FALSE;

    gboolean attacks = problem->game->to_move(problem->space.rules, position->state) == winner;
    Move moves[MOST_MOVES_OF_A_NODE];
    for (guint i = list_moves(position, moves); i-- > 0;) {
        g_autoptr(Position) next = position_after_any(position, moves[i]);
        if (can_force_win(next, winner, moves_left - 1) == attacks)
            return attacks;
    }
    return !attacks;
}

/* A depth of 0 means no limit. */
static Query full_width(guint depth, guint switched)
{
    return (Query){&strategy_full_width,
                   {.limits_depth = depth > 0, .depth = depth, .switched = switched}};
}

static Oracle oracle_for(const Position *start, const Query *query, guint horizon)
{
    return (Oracle){position_problem(start), horizon > 0 ? horizon : LONGEST_GAME,
                    game_uses_switch(position_game(start), &query->options, SWITCH_QUIESCENCE)};
}

static void assert_line_gives_value(const Answer *answer)
{
    const Problem *problem = answer_problem(answer);
    const Evaluation *evaluation = &answer->result.evaluation;
    const Position *end = answer_position(answer, answer_length(answer));

    if (!position_is_goal(end)) {
        g_assert_false(evaluation->proved);
        g_assert_cmpuint(answer_length(answer), >=, evaluation->look_ahead);
    }
    g_assert_cmpfloat(true_value(&(Oracle){.problem = problem}, end->state, answer_length(answer)),
                      ==, evaluation->value);
}

/* Returns whether there was a win to check. */
static gboolean check_claimed_win(const Answer *answer)
{
    const Position *start = answer_position(answer, 0);
    Value value = answer->result.evaluation.value;
    if (!value_is_win(position_game(start), value) ||
        value_moves_to_win(value) > LONGEST_WIN_CHECKED)
        return FALSE;
    g_assert_true(can_force_win(start, value_winner(value), value_moves_to_win(value)));
    if (answer->result.optimal)
        g_assert_false(can_force_win(start, value_winner(value), value_moves_to_win(value) - 1));
    return TRUE;
}

static guint random_depth(const Sample *sample, GRand *random)
{
    return sample->deepest > 0 ? (guint)g_rand_int_range(random, 1, (gint32)sample->deepest + 1)
                               : 0;
}

static void test_values(const void *data)
{
    const Sample *sample = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (guint i = 0; i < sample->positions; i++) {
        g_autoptr(Position) start = random_position(sample, random);
        guint depth = random_depth(sample, random);
        Value expected[2] = {NAN, NAN}; /* Without and with quiescence. */

        for (guint mix = 0; mix < MIXES; mix++) {
            Query query = full_width(depth, mix);
            query.options.order = i % 2 == 0 ? ORDER_NORMAL : ORDER_RANDOM;
            g_autoptr(Answer) answer = answer_find(start, &query, NULL);
            Oracle oracle = oracle_for(start, &query, depth);

            g_assert_true(answer_is_solved(answer));
            assert_line_gives_value(answer);
            check_claimed_win(answer);
            if (isnan(expected[oracle.quiesces]))
                expected[oracle.quiesces] = true_value(&oracle, start->state, 0);
            if (answer->result.optimal ||
                !game_uses_switch(position_game(start), &query.options, SWITCH_FUTILITY))
                g_assert_cmpfloat(answer->result.evaluation.value, ==, expected[oracle.quiesces]);
        }
    }
}

/* A proof must hold to the end of the game, whatever the table recalled on the way. */
static void test_proofs(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (guint i = 0; i < 40; i++) {
        g_autoptr(Position) start = random_position(&samples[1], random);
        Query query = full_width(0, i % MIXES);
        g_autoptr(Answer) answer = answer_find(start, &query, NULL);
        Oracle oracle = oracle_for(start, &query, 0);

        g_assert_true(answer->result.optimal);
        g_assert_cmpfloat(answer->result.evaluation.value, ==,
                          true_value(&oracle, start->state, 0));
        assert_line_gives_value(answer);
    }
}

static void check_snapshots(const Recording *recording)
{
    const Trace *trace = recording->trace;
    for (TreeIndex index = 0; index < trace->nodes->len; index++) {
        const MinimaxSnapshot *last = node_snapshot(trace, index, trace_length(trace));
        Cost limit = trace_round_of(trace, index)->limit;
        if (last == NULL)
            continue;
        Oracle oracle =
            oracle_for(recording->start, &recording->query, isfinite(limit) ? (guint)limit : 0);
        Value value =
            true_value(&oracle, trace_state(trace, index), trace_node(trace, index)->depth);

        for (const MinimaxSnapshot *each = last;; each = step_snapshot(trace, each->previous)) {
            Bound bound = minimax_snapshot_bound(each);
            g_assert_true(bound.kind != BOUND_EXACT || value == bound.value);
            g_assert_true(bound.kind != BOUND_AT_LEAST || value >= bound.value);
            g_assert_true(bound.kind != BOUND_AT_MOST || value <= bound.value);
            if (each->previous == NEVER)
                break;
        }
        g_assert_cmpfloat(minimax_snapshot_bound(last).value, ==, last->value);
    }
}

static void test_bounds(const void *data)
{
    const Sample *sample = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (guint mix = 0; mix < 1U << SWITCH_FUTILITY; mix++) {
        g_autoptr(Position) start = random_position(sample, random);
        Query query = full_width(sample->deepest, mix);
        g_autoptr(Recording) recording = record(start, &query, NULL);
        g_assert_false(recording->trace->cut_short);
        check_snapshots(recording);
    }
}

/* Lists four moves that lead back to the position, or returns FALSE if a random try finds none. */
static gboolean find_cycle(const Position *start, GRand *random, Move cycle[4])
{
    const StateSpace *space = &position_problem(start)->space;
    g_autoptr(Position) half = position_ref(start);
    Move thirds[MOST_MOVES_OF_A_NODE], fourths[MOST_MOVES_OF_A_NODE];

    for (guint i = 0; i < 2 && !position_is_goal(half); i++)
        play(&half, cycle[i] = random_move(half, random));
    for (guint i = list_moves(half, thirds); i-- > 0;) {
        g_autoptr(Position) third = position_after_any(half, cycle[2] = thirds[i]);
        for (guint j = list_moves(third, fourths); j-- > 0;) {
            g_autoptr(Position) end = position_after_any(third, cycle[3] = fourths[j]);
            if (memcmp(end->state, start->state, space->state_size - space->past_size) == 0)
                return TRUE;
        }
    }
    return FALSE;
}

/* The twelfth move round a cycle ends the game, so these positions are one to five moves short. */
static void test_repetition(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    guint wins = 0;

    for (guint made = 0; made < 10;) {
        g_autoptr(Position) start = random_position(&samples[3], random);
        Move cycle[4];
        if (!find_cycle(start, random, cycle))
            continue;
        for (guint i = 0; i < 7 + made % 5; i++)
            play(&start, cycle[i % 4]);
        made++;

        Query plain = {&strategy_alphabeta, {.limits_depth = TRUE, .depth = 5}};
        g_autoptr(Answer) expected = answer_find(start, &plain, NULL);
        for (guint mix = 0; mix < MIXES; mix += 1U << SWITCH_QUIESCENCE) {
            Query query = full_width(5, mix);
            g_autoptr(Answer) answer = answer_find(start, &query, NULL);
            wins += check_claimed_win(answer) != FALSE;
            if (mix == 0)
                g_assert_cmpfloat(answer->result.evaluation.value, ==,
                                  expected->result.evaluation.value);
        }
    }
    g_assert_cmpuint(wins, >, 0);
}

static void check_mate(const char *sfen, guint plies, const char *first_moves)
{
    g_autoptr(Position) start = position_of(&shogi_puzzle, sfen, "evaluation=material", NULL);
    g_autoptr(Answer) answer = solve(start, "full-width", NULL);
    g_autofree char *first = shogi_puzzle.notation.format_move(start, answer_move(answer, 0));
    g_auto(GStrv) quickest = g_strsplit(first_moves, ",", -1);

    g_assert_true(answer->result.optimal);
    g_assert_cmpuint(answer_length(answer), ==, plies);
    g_assert_true(g_strv_contains((const char *const *)quickest, first));
    assert_line_gives_value(answer);

    /* Quiescence may see a mate early, and futility pruning late, but neither invents one. */
    for (guint depth = 1; depth <= 3; depth++) {
        Query query = full_width(depth, 1U << SWITCH_QUIESCENCE | 1U << SWITCH_FUTILITY);
        g_autoptr(Answer) early = answer_find(start, &query, NULL);
        Value value = early->result.evaluation.value;
        if (!value_is_win(position_game(start), value))
            continue;
        g_assert_cmpint(value_winner(value), ==, value_winner(answer->result.evaluation.value));
        g_assert_cmpuint(value_moves_to_win(value), >=, plies);
        g_assert_true(!early->result.optimal || value_moves_to_win(value) <= depth);
    }
}

static void test_mates(void)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "puzzles/shogi/mates.tsv", NULL);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) rows = g_strsplit(g_strchomp(text), "\n", -1);

    for (guint i = 1; rows[i] != NULL; i++) {
        g_auto(GStrv) cells = g_strsplit(rows[i], "\t", -1);
        check_mate(cells[0], (guint)g_ascii_strtoull(cells[1], NULL, 10), cells[2]);
    }
}

static void test_futile_moves(void)
{
    g_autoptr(Position) start = position_of(&shogi_puzzle, NULL, "evaluation=material", NULL);
    Query query = query_of(start, "full-width", "depth=4 futility=yes");
    g_autoptr(Recording) recording = record(start, &query, NULL);
    const Trace *trace = recording->trace;
    const Tactics *tactics = position_game(start)->tactics;
    const void *rules = position_problem(start)->space.rules;
    guint found = 0;

    for (Instant cursor = 1; cursor <= trace_length(trace); cursor++) {
        const Step *step = trace_step(trace, cursor);
        if (step->kind != STEP_FUTILE)
            continue;
        g_autofree char *sentence = commentary_step(recording, cursor);
        g_autofree char *note =
            node_card_note(&(NodeCard){recording, step->twin, cursor, .is_current = FALSE});
        g_auto(GStrv) lines = g_strsplit(note, "\n", -1);

        found++;
        g_assert_false(tactics->in_check(rules, trace_state(trace, step->node)));
        g_assert_false(tactics->in_check(rules, trace_state(trace, step->twin)));
        g_assert_true(g_str_has_suffix(lines[0], " 200"));
        assert_contains(sentence, lines[0]);
        assert_contains(sentence, lines[1]);
    }
    g_assert_cmpuint(found, >, 0);
    g_assert_false(recording->result.optimal);
}

static void test_limit_keeps_the_last_round(void)
{
    g_autoptr(Position) start = position_of(&connect4_puzzle, "", NULL, NULL);
    Query limited = query_of(start, "full-width", "node-limit=2000");
    g_autoptr(Answer) stopped = answer_find(start, &limited, NULL);
    Query whole = full_width(stopped->result.evaluation.look_ahead, 0);
    g_autoptr(Answer) finished = answer_find(start, &whole, NULL);

    g_assert_cmpint(stopped->result.limit, ==, LIMIT_NODES);
    g_assert_true(stopped->result.evaluation.known && !stopped->result.evaluation.proved);
    g_assert_cmpfloat(stopped->result.evaluation.value, ==, finished->result.evaluation.value);
    g_assert_cmpuint(answer_length(stopped), ==, answer_length(finished));
    for (guint i = 0; i < answer_length(finished); i++)
        g_assert_cmpuint(answer_move(stopped, i), ==, answer_move(finished, i));
}

static void test_full_table_is_emptied(void)
{
    g_autoptr(Position) start = position_of(&connect4_puzzle, "", NULL, NULL);
    Query query = full_width(8, 0);
    g_autoptr(Answer) roomy = answer_find(start, &query, NULL);
    query.options.limits.bytes = MEBIBYTE / 16;
    g_autoptr(Answer) cramped = answer_find(start, &query, NULL);

    g_assert_true(answer_is_solved(cramped));
    g_assert_cmpfloat(cramped->result.evaluation.value, ==, roomy->result.evaluation.value);
    g_assert_cmpuint(cramped->result.stats.peak_stored, <, roomy->result.stats.peak_stored);
}

static void *suggest_lines(void *search)
{
    Move moves[MOST_PUBLISHED_MOVES];
    for (guint round = 1; !search_is_cancelled(search); round++, g_thread_yield()) {
        for (guint i = 0; i < MOST_PUBLISHED_MOVES; i++)
            moves[i] = round;
        search_suggest_line(search, moves, 1 + round % MOST_PUBLISHED_MOVES,
                            (Evaluation){TRUE, FALSE, round, round});
    }
    return NULL;
}

/* Every part of a line tells its round, so a copy that mixed two lines would show. */
static void test_monitor_gives_whole_lines(void)
{
    SearchMonitor monitor = {0};
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, &monitor);
    GThread *writer = g_thread_new("writer", suggest_lines, search);

    for (guint seen = 0; seen < 2000;) {
        BestLine line = search_monitor_line(&monitor);
        if (line.length == 0)
            continue;
        seen++;
        g_assert_cmpfloat(line.value, ==, line.look_ahead);
        g_assert_cmpuint(line.length, ==, 1 + line.look_ahead % MOST_PUBLISHED_MOVES);
        for (guint i = 0; i < line.length; i++)
            g_assert_cmpuint(line.moves[i], ==, line.look_ahead);
    }
    monitor.cancelled = TRUE;
    g_thread_join(writer);
}

static void test_offered_switches(void)
{
    static const guint offered[] = {0, 2, SWITCHES, SWITCHES};
    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autoptr(Position) start = position_of(samples[i].puzzle, NULL, NULL, NULL);
        Query plain = query_of(start, "auto", ""),
              unordered = query_of(start, "auto", "ordering=no");

        for (guint which = 0; which < SWITCHES; which++)
            g_assert_cmpint(query_option_applies(start, QUERY_TRANSPOSITIONS + which), ==,
                            which < offered[i]);
        g_assert_cmpstr(query_with_steps(start, &plain).strategy->id, ==,
                        samples[i].puzzle == &shogi_puzzle ? "full-width" : "alphabeta");
        g_assert_cmpstr(query_resolve(start, &unordered).strategy->id, ==,
                        offered[i] > 0 ? "full-width" : "auto");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autofree char *values = g_strdup_printf("/full-width/%s/values", samples[i].puzzle->id);
        g_autofree char *bounds = g_strdup_printf("/full-width/%s/bounds", samples[i].puzzle->id);
        g_test_add_data_func(values, &samples[i], test_values);
        g_test_add_data_func(bounds, &samples[i], test_bounds);
    }
    g_test_add_func("/full-width/proofs", test_proofs);
    g_test_add_func("/full-width/repetition", test_repetition);
    g_test_add_func("/full-width/mates", test_mates);
    g_test_add_func("/full-width/futile-moves", test_futile_moves);
    g_test_add_func("/full-width/limit-keeps-the-last-round", test_limit_keeps_the_last_round);
    g_test_add_func("/full-width/full-table-is-emptied", test_full_table_is_emptied);
    g_test_add_func("/full-width/monitor-gives-whole-lines", test_monitor_gives_whole_lines);
    g_test_add_func("/full-width/offered-switches", test_offered_switches);
    return g_test_run();
}
