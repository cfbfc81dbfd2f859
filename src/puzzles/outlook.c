#include "puzzles/outlook.h"

#include "puzzles/puzzle.h"

/* Each move has a search of its own, as a shared one would give mere bounds for the lesser moves.
 */
static Appraisal appraise(const Position *position, Move move, guint look_ahead, Search *search)
{
    g_autoptr(Position) after = position_after_any(position, move);
    g_autoptr(Search) stage = search_new_stage(search);

    stage->options.limits_depth = look_ahead > 0;
    stage->options.depth = MAX(look_ahead, 1) - 1;
    strategy_run(look_ahead > 0 ? &strategy_alphabeta : position_puzzle(position)->automatic,
                 position_problem(after), after->state, stage);
    search_end_stage(search, stage);

    Appraisal appraisal = stage->result.appraisal;
    appraisal.known &= stage->result.status == SEARCH_SOLVED;
    appraisal.value = value_delayed(position_game(position), appraisal.value, 1);
    appraisal.look_ahead = look_ahead;
    return appraisal;
}

static void mark_best(GArray *moves, Player player)
{
    Value best = player == PLAYER_MAX ? -INFINITY : INFINITY;
    for (guint i = 0; i < moves->len; i++)
        if (player_prefers(player, g_array_index(moves, MoveValue, i).appraisal.value, best))
            best = g_array_index(moves, MoveValue, i).appraisal.value;
    for (guint i = 0; i < moves->len; i++) {
        MoveValue *move = &g_array_index(moves, MoveValue, i);
        move->best = move->appraisal.value == best;
    }
}

Outlook *outlook_find(const Position *position, guint look_ahead, Search *search)
{
    const StateSpace *space = &position_problem(position)->space;
    g_autofree Move *moves = g_new(Move, space->max_moves);
    guint count = space->moves(space->rules, position->state, moves);
    Outlook *outlook = g_atomic_rc_box_new(Outlook);

    *outlook = (Outlook){position_ref(position), g_array_new(FALSE, FALSE, sizeof(MoveValue)), 0};
    for (guint i = 0; i < count && search_is_running(search); i++) {
        MoveValue move = {moves[i], appraise(position, moves[i], look_ahead, search), FALSE};
        if (move.appraisal.known)
            g_array_append_val(outlook->moves, move);
    }
    outlook->complete = outlook->moves->len == count;
    if (outlook->complete)
        mark_best(outlook->moves, position_to_move(position));
    return outlook;
}

Outlook *outlook_ref(const Outlook *outlook)
{
    return g_atomic_rc_box_acquire((Outlook *)outlook);
}

static void clear(void *data)
{
    Outlook *outlook = data;
    position_unref(outlook->position);
    g_array_unref(outlook->moves);
}

void outlook_unref(Outlook *outlook)
{
    g_atomic_rc_box_release_full(outlook, clear);
}

const MoveValue *outlook_of_move(const Outlook *outlook, Move move)
{
    for (guint i = 0; outlook != NULL && i < outlook->moves->len; i++)
        if (g_array_index(outlook->moves, MoveValue, i).move == move)
            return &g_array_index(outlook->moves, MoveValue, i);
    return NULL;
}
