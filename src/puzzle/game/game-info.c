#include "puzzle/game/game-info.h"

#include "puzzle/puzzle.h"

#include <glib/gi18n.h>

const Protocol *puzzle_protocol(const Puzzle *puzzle)
{
    return puzzle->game != NULL ? puzzle->game->protocol : NULL;
}

const Game *position_game(const Position *position)
{
    return position_problem(position)->game;
}

Player position_to_move(const Position *position)
{
    return position_game(position)->to_move(position_problem(position)->space.rules,
                                            position->state);
}

const char *player_name(const Position *position, Player player)
{
    return _(position_puzzle(position)->game->players[player]);
}

Value position_outcome(const Position *position)
{
    const Game *game = position_game(position);
    return value_delayed(
        game, game->outcome(position_problem(position)->space.rules, position->state), 0);
}

char *game_format_move(G_GNUC_UNUSED const Position *before, Move move)
{
    return g_strdup_printf("%u", move + 1);
}

static Position *play_at_random(const Position *start, guint moves, GRand *random)
{
    const StateSpace *space = &position_problem(start)->space;
    g_autofree Move *legal = g_new(Move, space->max_moves);
    Position *position = position_ref(start);

    for (; moves > 0 && !position_is_goal(position); moves--) {
        g_autoptr(Position) before = position;
        guint count = space->moves(space->rules, before->state, legal);
        position = position_after_any(before, legal[g_rand_int_range(random, 0, (gint32)count)]);
    }
    return position;
}

Position *position_shuffle_game(const Position *start, const Position *unwanted, guint moves,
                                GRand *random)
{
    for (;;) {
        g_autoptr(Position) position = play_at_random(start, moves, random);
        if (!position_is_goal(position) && !position_equal(position, unwanted))
            return g_steal_pointer(&position);
    }
}
