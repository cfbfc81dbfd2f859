#include "puzzle/game/reply.h"

#include "puzzle/game/move-values.h"
#include "puzzle/puzzle.h"

static Value value_to_level(const Position *position, const MoveValue *move)
{
    Value value = move->evaluation.value;
    return position_puzzle(position)->game->levels_ignore_estimates &&
                   !value_is_win(position_game(position), value)
               ? 0
               : value;
}

/* Each of the best moves is equally likely. */
static Move pick_among_best(const Position *position, const GArray *moves, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    const MoveValue *picked = &g_array_index(moves, MoveValue, 0);
    gint32 equals = 1;
    for (guint i = 1; i < moves->len; i++) {
        const MoveValue *move = &g_array_index(moves, MoveValue, i);
        Value value = value_to_level(position, move), best = value_to_level(position, picked);
        if (player_prefers(position_to_move(position), value, best)) {
            picked = move;
            equals = 1;
        } else if (value == best && g_rand_int_range(random, 0, ++equals) == 0) {
            picked = move;
        }
    }
    return picked->move;
}

static Move first_move(const Position *position)
{
    const StateSpace *space = &position_problem(position)->space;
    g_autofree Move *moves = g_new(Move, space->max_moves);
    space->moves(space->rules, position->state, moves);
    return moves[0];
}

SearchOptions reply_options(const Position *position, guint level, guint32 seed)
{
    const Level *levels = position_puzzle(position)->game->levels;
    guint look_ahead = levels != NULL ? levels[level].look_ahead : 0;
    return (SearchOptions){.limits.seconds = REPLY_SECONDS,
                           .order = ORDER_RANDOM,
                           .seed = seed,
                           .limits_depth = look_ahead > 0,
                           .depth = look_ahead};
}

Move reply_choose(const Position *position, Search *search)
{
    const GameInfo *game = position_puzzle(position)->game;
    if (game->choose_reply != NULL)
        return game->choose_reply(position, search);
    if (search->options.limits_depth) {
        g_autoptr(MoveValues) move_values =
            move_values_find(position, search->options.depth, search);
        return move_values->moves->len > 0
                   ? pick_among_best(position, move_values->moves, search->options.seed)
                   : first_move(position);
    }
    search_allow_overdraft(search);
    strategy_run(position_puzzle(position)->solvers.automatic, position_problem(position),
                 position->state, search);
    return search->result.moves->len > 0 ? g_array_index(search->result.moves, Move, 0)
                                         : first_move(position);
}
