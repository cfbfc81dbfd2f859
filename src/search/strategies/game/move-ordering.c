#include "search/strategies/game/move-ordering.h"

/* Moves whose numbers differ by a multiple of this share their credit. */
#define CREDITED_MOVES 2048

typedef struct {
    Move move;
    Value gain; /* It is infinite for the move that was best before. */
    guint64 credit;
} RankedMove;

struct MoveOrdering {
    const Problem *problem;
    RankedMove *ranked;
    guint64 credits[2][CREDITED_MOVES]; /* The history heuristic, by Player. */
};

MoveOrdering *move_ordering_new(Search *search, const Problem *problem)
{
    MoveOrdering *ordering = search_scratch(search, sizeof *ordering, NULL);
    ordering->problem = problem;
    ordering->ranked = search_scratch(search, problem->space.max_moves * sizeof(RankedMove), NULL);
    return ordering;
}

static gboolean comes_before(const RankedMove *a, const RankedMove *b)
{
    return a->gain != b->gain ? a->gain > b->gain : a->credit > b->credit;
}

static FirstReason reason_for(const RankedMove *first)
{
    if (first->gain > 0)
        return isinf(first->gain) ? FIRST_WAS_BEST : FIRST_GAINS_MOST;
    return FIRST_CUT_MOST;
}

FirstReason move_ordering_sort(MoveOrdering *ordering, const void *state, const Move *best,
                               Move *moves, guint count)
{
    const Game *game = ordering->problem->game;
    const void *rules = ordering->problem->space.rules;
    const guint64 *credits = ordering->credits[game->to_move(rules, state)];
    RankedMove *ranked = ordering->ranked;
    gboolean changed = FALSE;

    for (guint i = 0; i < count; i++) {
        RankedMove next = {moves[i], 0, credits[moves[i] % CREDITED_MOVES]};
        if (best != NULL && moves[i] == *best)
            next.gain = INFINITY;
        else if (game->tactics != NULL)
            next.gain = game->tactics->gain(rules, state, moves[i]);

        guint place = i;
        for (; place > 0 && comes_before(&next, &ranked[place - 1]); place--)
            ranked[place] = ranked[place - 1];
        ranked[place] = next;
        changed |= place != i;
    }
    for (guint i = 0; i < count; i++)
        moves[i] = ranked[i].move;
    return changed ? reason_for(ranked) : FIRST_UNCHANGED;
}

void move_ordering_note_cut(MoveOrdering *ordering, Player player, Move move, guint look_ahead)
{
    ordering->credits[player][move % CREDITED_MOVES] += (guint64)look_ahead * look_ahead;
}
