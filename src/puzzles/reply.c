#include "puzzles/reply.h"

#include "puzzles/outlook.h"
#include "puzzles/puzzle.h"

static Move pick_among_best(const Outlook *outlook, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Move picked = 0;
    gint32 equals = 0;
    for (guint i = 0; i < outlook->moves->len; i++) {
        const MoveValue *move = &g_array_index(outlook->moves, MoveValue, i);
        if (move->best && g_rand_int_range(random, 0, ++equals) == 0)
            picked = move->move;
    }
    return picked;
}

static Move first_move(const Position *position)
{
    const StateSpace *space = &position_problem(position)->space;
    g_autofree Move *moves = g_new(Move, space->max_moves);
    space->moves(space->rules, position->state, moves);
    return moves[0];
}

/* One move deeper each time, so that a slow machine has an answer when its time is up. */
static Move look_ahead(const Position *position, Search *search)
{
    Move move = first_move(position);
    for (guint depth = 1; depth <= search->options.depth && search_is_running(search); depth++) {
        g_autoptr(Outlook) outlook = outlook_find(position, depth, search);
        if (outlook->complete)
            move = pick_among_best(outlook, search->options.seed);
    }
    return move;
}

Move reply_choose(const Position *position, Search *search)
{
    /* Searches on other tabs may hold all of the budget. */
    search->overdraft = LAST_RESORT_OVERDRAFT;
    if (search->options.limits_depth)
        return look_ahead(position, search);

    search->options.order = ORDER_RANDOM;
    strategy_run(position_puzzle(position)->automatic, position_problem(position), position->state,
                 search);
    return search->result.moves->len > 0 ? g_array_index(search->result.moves, Move, 0)
                                         : first_move(position);
}
