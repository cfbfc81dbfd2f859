#include "search/problem.h"

#include <float.h>
#include <math.h>

gboolean kind_has(ProblemKind kind, KindTraits traits)
{
    static const KindTraits by_kind[] = {
        TRAIT_PATH | TRAIT_GOAL | TRAIT_MANY_SOLUTIONS | TRAIT_EXPLORABLE | TRAIT_STATE_GRAPH |
            TRAIT_COMPARABLE,
        TRAIT_PLACES_PIECES | TRAIT_GOAL | TRAIT_MANY_SOLUTIONS | TRAIT_EXPLORABLE |
            TRAIT_COMPARABLE,
        TRAIT_PLAN | TRAIT_GOAL,
        TRAIT_VALUES | TRAIT_EXPLORABLE | TRAIT_COMPARABLE,
    };
    G_STATIC_ASSERT(G_N_ELEMENTS(by_kind) == KINDS);
    return (by_kind[kind] & traits) == traits;
}

Cost cost_round_fraction(Cost cost)
{
    double scale = pow(10, MIN(13 - ceil(log10(cost)), DBL_MAX_10_EXP));
    return round(cost * scale) / scale;
}

gboolean space_allows(const StateSpace *space, const void *state, Move move)
{
    if (space->allows != NULL)
        return space->allows(space->rules, state, move);

    g_autofree Move *moves = g_malloc_n(space->max_moves, sizeof(Move));
    for (guint i = space->moves(space->rules, state, moves); i-- > 0;)
        if (moves[i] == move)
            return TRUE;
    return FALSE;
}
