/* What the names of the examples promise, checked by plain alpha-beta. */
#include "puzzle/game/game-info.h"
#include "puzzles/shogi/rules/problem.h"
#include "puzzles/shogi/shogi.h"
#include "support/fixtures.h"

typedef struct {
    const char *name;
    guint length;
    const char *key; /* The only first move that wins so soon. */
} Mate;

static const Mate mates[] = {
    {"Mate in One", 1, "2c2b"},
    {"Mate in Three", 3, "G*2b"},
    {"Mate in Three, by a Quiet Move", 3, "3d2c"},
    {"Mate in Three, Without Promoting", 3, "2b2a"},
    {"No Mate by a Pawn Drop", 3, "2d3c"},
    {"Mate in Five", 5, "5a4b"},
    {"Mate in Seven", 7, "4d3c"},
    {"Perpetual Check Loses", 1, "4e5e"},
};

static Position *example_named(const char *name)
{
    const Example *example = shogi_puzzle.examples;
    while (example->name != NULL && !g_str_equal(example->name, name))
        example++;
    g_assert_nonnull(example->name);
    return puzzle_load_example(&shogi_puzzle, example);
}

/* Returns the moves that Sente needs to win, or -1 if `depth` is too few. */
static int moves_to_win(const Position *position, guint depth)
{
    Query query = {&strategy_alphabeta, {.limits_depth = TRUE, .depth = depth}};
    g_autoptr(Answer) answer = answer_find(position, &query, NULL);
    Value value = answer->result.evaluation.value;
    return value >= 1 ? (int)value_moves_to_win(value) : -1;
}

static void test_one_key_move(const void *data)
{
    const Mate *mate = data;
    g_autoptr(Position) start = example_named(mate->name);
    ShogiGame game = shogi_game_of(start);
    ShogiMove moves[MOST_SHOGI_MOVES];
    guint wins = 0;

    for (guint i = 0, count = shogi_list_moves(&game.position, moves); i < count; i++) {
        g_autoptr(Position) after = position_after_any(start, moves[i]);
        g_autofree char *code = shogi_puzzle.notation.format_move(start, moves[i]);
        int left = moves_to_win(after, mate->length - 1);
        g_assert_cmpint(left, ==, g_str_equal(code, mate->key) ? (int)mate->length - 1 : -1);
        wins += left >= 0;
    }
    g_assert_cmpuint(wins, ==, 1);
}

static void test_pawn_drop_would_mate(void)
{
    g_autoptr(Position) start = example_named("No Mate by a Pawn Drop");
    ShogiPosition position = shogi_game_of(start).position;
    ShogiMove drop = move_dropping(PIECE_PAWN, position.kings[PLAYER_MIN] + SHOGI_SIDE);

    g_assert_cmpuint(position.hands[PLAYER_MAX][PIECE_PAWN], >, 0);
    g_assert_false(shogi_is_legal(&position, drop));
    shogi_make_move(&position, drop);
    g_assert_true(shogi_in_check(&position));
    g_assert_false(shogi_has_moves(&position));
}

/* How many first moves share the best value, three moves ahead. */
static guint count_best_openings(const char *settings)
{
    g_autoptr(Position) start = position_of(&shogi_puzzle, "startpos", settings, NULL);
    Query query = {&strategy_full_width, {.limits_depth = TRUE, .depth = 3}};
    options_set_switch(&query.options, SWITCH_QUIESCENCE, TRUE);
    g_autoptr(Answer) whole = answer_find(start, &query, NULL);
    ShogiGame game = shogi_game_of(start);
    ShogiMove moves[MOST_SHOGI_MOVES];
    guint best = 0;

    query.options.depth--;
    for (guint i = 0, count = shogi_list_moves(&game.position, moves); i < count; i++) {
        g_autoptr(Position) after = position_after_any(start, moves[i]);
        g_autoptr(Answer) answer = answer_find(after, &query, NULL);
        best += answer->result.evaluation.value == whole->result.evaluation.value;
    }
    return best;
}

static void test_only_learned_weights_tell_safe_moves_apart(void)
{
    g_assert_cmpuint(count_best_openings("evaluation=material"), >=, 5);
    g_assert_cmpuint(count_best_openings("evaluation=learned"), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(mates); i++) {
        g_autofree char *path = g_strdup_printf("/shogi-examples/one-key-move/%u", i);
        g_test_add_data_func(path, &mates[i], test_one_key_move);
    }
    g_test_add_func("/shogi-examples/pawn-drop-would-mate", test_pawn_drop_would_mate);
    g_test_add_func("/shogi-examples/safe-moves", test_only_learned_weights_tell_safe_moves_apart);
    return g_test_run();
}
