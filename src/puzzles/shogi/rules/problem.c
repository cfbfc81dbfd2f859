#include "puzzles/shogi/rules/problem.h"

#include "puzzles/shogi/shogi.h"
#include "search/divide-up.h"

#include <stddef.h>

static guint8 read_byte(const void *state, gsize offset)
{
    return ((const guint8 *)state)[offset];
}

static Player to_move(G_GNUC_UNUSED const void *rules, const void *state)
{
    return read_byte(state, offsetof(ShogiGame, position.to_move));
}

static gboolean is_over(G_GNUC_UNUSED const void *rules, const void *state)
{
    return read_byte(state, offsetof(ShogiGame, ending)) != ENDING_NONE;
}

static Value outcome(G_GNUC_UNUSED const void *rules, const void *state)
{
    return read_byte(state, offsetof(ShogiGame, loser)) == PLAYER_MAX ? -1 : 1;
}

/* An earlier position may come back with the next move, and after that with every fourth. */
static gboolean history_matters(G_GNUC_UNUSED const void *rules, const void *state, guint moves)
{
    guint returns = divide_up(moves, 4);
    return read_byte(state, offsetof(ShogiGame, most_occurrences)) + returns >= LOSING_OCCURRENCE;
}

static const Weights *weights_in(const void *rules)
{
    return shogi_weights(((const ShogiRules *)rules)->evaluation);
}

static Value evaluate(const void *rules, const void *state)
{
    ShogiPosition position = shogi_position_in_state(state);
    return value_of_points(shogi_evaluate(weights_in(rules), &position));
}

static guint list_moves(const void *rules, const void *state, Move *moves)
{
    ShogiPosition position = shogi_position_in_state(state);
    ShogiMove legal[MOST_SHOGI_MOVES];
    guint count = is_over(rules, state) ? 0 : shogi_list_moves(&position, legal);
    for (guint i = 0; i < count; i++)
        moves[i] = legal[i];
    return count;
}

static void apply(G_GNUC_UNUSED const void *rules, const void *state, Move move, void *next)
{
    ShogiGame game = shogi_game_in_state(state);
    shogi_game_play(&game, move);
    memcpy(next, &game, sizeof game);
}

static gboolean in_check(G_GNUC_UNUSED const void *rules, const void *state)
{
    ShogiPosition position = shogi_position_in_state(state);
    return shogi_in_check(&position);
}

static gboolean gives_check(G_GNUC_UNUSED const void *rules, const void *state, Move move)
{
    ShogiPosition position = shogi_position_in_state(state);
    return shogi_gives_check(&position, move);
}

static Value gain(const void *rules, const void *state, Move move)
{
    ShogiPosition position = shogi_position_in_state(state);
    return value_of_points(shogi_material_gain(weights_in(rules), &position, move));
}

Position *shogi_position_new(const ShogiGame *game, EvaluationKind evaluation)
{
    static const Tactics tactics = {in_check, gives_check, gain,
                                    .futility_margin = 200.0 / POINTS_IN_A_WIN};
    static const Game shogi = {to_move,
                               outcome,
                               evaluate,
                               .has_winner = TRUE,
                               .points_in_a_win = POINTS_IN_A_WIN,
                               .history_matters = history_matters,
                               .usual_depth = 7,
                               .tactics = &tactics};
    g_autoptr(Instance) instance = instance_new(&shogi_puzzle, sizeof(ShogiRules));
    ((ShogiRules *)instance)->evaluation = evaluation;
    instance->problem = (Problem){
        .space = {.rules = instance,
                  .state_size = sizeof *game,
                  .past_size = sizeof *game - sizeof game->position,
                  .max_moves = MOST_SHOGI_MOVES,
                  .moves = list_moves,
                  .apply = apply},
        .is_goal = is_over,
        .game = &shogi,
    };
    return position_new(instance, game);
}
