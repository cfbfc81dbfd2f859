#include "puzzle/game/move-values.h"

#include "puzzle/puzzle.h"

/* Each move has a search of its own, as a shared one would give mere bounds for the lesser moves.
 */
static Appraisal appraise(const Position *after, guint look_ahead, double share, Search *search)
{
    SearchOptions options = {.limits_depth = look_ahead > 0, .depth = MAX(look_ahead, 1) - 1};
    g_autoptr(Search) part = search_new_part(search, &options, share);

    strategy_run(look_ahead > 0 ? &strategy_alphabeta : position_puzzle(after)->automatic,
                 position_problem(after), after->state, part);
    Appraisal appraisal = part->result.appraisal;
    appraisal.value = value_delayed(position_game(after), appraisal.value, 1);
    appraisal.look_ahead++;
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

/* NULL unless every move got its value. */
static GArray *value_moves(const Position *position, guint look_ahead, Search *search)
{
    const StateSpace *space = &position_problem(position)->space;
    g_autofree Move *moves = g_new(Move, space->max_moves);
    guint count = space->moves(space->rules, position->state, moves);
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(MoveValue));

    for (guint i = 0; i < count; i++) {
        g_autoptr(Position) after = position_after_any(position, moves[i]);
        double share = look_ahead > 0 ? 1 : 1.0 / (count - i);
        MoveValue value = {moves[i], appraise(after, look_ahead, share, search), FALSE};
        if (!value.appraisal.known)
            return NULL;
        g_array_append_val(values, value);
    }
    mark_best(values, position_to_move(position));
    return g_steal_pointer(&values);
}

static gboolean are_proved(const GArray *moves)
{
    for (guint i = 0; i < moves->len; i++)
        if (!g_array_index(moves, MoveValue, i).appraisal.proved)
            return FALSE;
    return TRUE;
}

/* One move deeper each time, so that there is an answer whenever the time is up. */
Outlook *outlook_find(const Position *position, guint look_ahead, Search *search)
{
    Outlook *outlook = g_atomic_rc_box_new(Outlook);
    *outlook = (Outlook){g_array_new(FALSE, FALSE, sizeof(MoveValue)), 0};

    search_allow_overdraft(search);
    for (guint depth = MIN(1, look_ahead); depth <= look_ahead; depth++) {
        GArray *moves = value_moves(position, depth, search);
        if (moves == NULL)
            break;
        g_array_unref(outlook->moves);
        *outlook = (Outlook){moves, depth};
        if (are_proved(moves))
            depth = outlook->look_ahead = look_ahead;
    }
    return outlook;
}

Outlook *outlook_with_proof(const Outlook *outlook, const MoveValue *proved)
{
    Outlook *sure = g_atomic_rc_box_new(Outlook);
    *sure = (Outlook){g_array_copy(outlook->moves), outlook->look_ahead};
    for (guint i = 0; i < sure->moves->len; i++) {
        MoveValue *move = &g_array_index(sure->moves, MoveValue, i);
        if (move->move == proved->move)
            *move = *proved;
        move->best = move->appraisal.proved && move->appraisal.value == proved->appraisal.value;
    }
    return sure;
}

Outlook *outlook_ref(const Outlook *outlook)
{
    return g_atomic_rc_box_acquire((Outlook *)outlook);
}

static void clear(void *data)
{
    Outlook *outlook = data;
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
