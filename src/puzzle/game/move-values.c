#include "puzzle/game/move-values.h"

#include "puzzle/puzzle.h"
#include "search/ref-count.h"

/* Each move gets its own search, as a shared one would give only bounds for the worse moves. */
static Evaluation evaluate(const Position *after, guint look_ahead, double share, Search *search)
{
    SearchOptions options = {.limits_depth = look_ahead > 0, .depth = MAX(look_ahead, 1) - 1};
    g_autoptr(Search) slice = search_new_time_slice(search, &options, share);

    strategy_run(look_ahead > 0 ? &strategy_alphabeta : position_puzzle(after)->solvers.automatic,
                 position_problem(after), after->state, slice);
    Evaluation evaluation = slice->result.evaluation;
    evaluation.value = value_delayed(position_game(after), evaluation.value, 1);
    evaluation.look_ahead++;
    return evaluation;
}

static void mark_best(GArray *moves, Player player)
{
    Value best = player == PLAYER_MAX ? -INFINITY : INFINITY;
    for (guint i = 0; i < moves->len; i++)
        if (player_prefers(player, g_array_index(moves, MoveValue, i).evaluation.value, best))
            best = g_array_index(moves, MoveValue, i).evaluation.value;
    for (guint i = 0; i < moves->len; i++) {
        MoveValue *move = &g_array_index(moves, MoveValue, i);
        move->best = move->evaluation.value == best;
    }
}

/* Returns NULL unless every move got its value. */
static GArray *value_moves(const Position *position, guint look_ahead, Search *search)
{
    const StateSpace *space = &position_problem(position)->space;
    g_autofree Move *moves = g_new(Move, space->max_moves);
    guint count = space->moves(space->rules, position->state, moves);
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(MoveValue));

    for (guint i = 0; i < count; i++) {
        g_autoptr(Position) after = position_after_any(position, moves[i]);
        double share = look_ahead > 0 ? 1 : 1.0 / (count - i);
        MoveValue value = {moves[i], evaluate(after, look_ahead, share, search), FALSE};
        if (!value.evaluation.known)
            return NULL;
        g_array_append_val(values, value);
    }
    mark_best(values, position_to_move(position));
    return g_steal_pointer(&values);
}

static gboolean are_proved(const GArray *moves)
{
    for (guint i = 0; i < moves->len; i++)
        if (!g_array_index(moves, MoveValue, i).evaluation.proved)
            return FALSE;
    return TRUE;
}

/* It deepens one move at a time, so that there is an answer whenever the time is up. */
MoveValues *move_values_find(const Position *position, guint look_ahead, Search *search)
{
    const GameInfo *game = position_puzzle(position)->game;
    MoveValues *move_values = g_atomic_rc_box_new(MoveValues);
    *move_values = (MoveValues){g_array_new(FALSE, FALSE, sizeof(MoveValue)), 0};

    search_allow_overdraft(search);
    if (game->value_moves != NULL) {
        move_values->look_ahead =
            game->value_moves(position, look_ahead, search, move_values->moves);
        mark_best(move_values->moves, position_to_move(position));
        return move_values;
    }
    for (guint depth = MIN(1, look_ahead); depth <= look_ahead; depth++) {
        GArray *moves = value_moves(position, depth, search);
        if (moves == NULL)
            break;
        g_array_unref(move_values->moves);
        *move_values = (MoveValues){moves, depth};
        if (are_proved(moves))
            depth = move_values->look_ahead = look_ahead;
    }
    return move_values;
}

MoveValues *move_values_with_proof(const MoveValues *move_values, const MoveValue *proved)
{
    MoveValues *copy = g_atomic_rc_box_new(MoveValues);
    *copy = (MoveValues){g_array_copy(move_values->moves), move_values->look_ahead};
    for (guint i = 0; i < copy->moves->len; i++) {
        MoveValue *move = &g_array_index(copy->moves, MoveValue, i);
        if (move->move == proved->move)
            *move = *proved;
        move->best = move->evaluation.proved && move->evaluation.value == proved->evaluation.value;
    }
    return copy;
}

static void clear(MoveValues *move_values)
{
    g_array_unref(move_values->moves);
}

DEFINE_REF_COUNTING(MoveValues, move_values, clear)

const MoveValue *move_values_lookup(const MoveValues *move_values, Move move)
{
    for (guint i = 0; move_values != NULL && i < move_values->moves->len; i++)
        if (g_array_index(move_values->moves, MoveValue, i).move == move)
            return &g_array_index(move_values->moves, MoveValue, i);
    return NULL;
}

gboolean move_values_differ(const MoveValues *move_values)
{
    for (guint i = 0; i < move_values->moves->len; i++)
        if (!g_array_index(move_values->moves, MoveValue, i).best)
            return TRUE;
    return FALSE;
}

gboolean move_values_all_draw(const MoveValues *move_values)
{
    return move_values != NULL && move_values->moves->len > 0 && are_proved(move_values->moves) &&
           !move_values_differ(move_values) &&
           g_array_index(move_values->moves, MoveValue, 0).evaluation.value == 0;
}
