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

/* A best-first search rounds twice for each node that it opens, so the usual costs, from 1 up, get
 * their scale from a table. */
Cost cost_round_fraction(Cost cost)
{
    static const double powers[] = {1e0, 1e1, 1e2, 1e3,  1e4,  1e5,  1e6,
                                    1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13};
    if (!(cost >= 1 && cost < 1e13)) {
        double scale = pow(10, MIN(13 - ceil(log10(cost)), DBL_MAX_10_EXP));
        return round(cost * scale) / scale;
    }
    /* The binary exponent times log10(2), or 77/256, gives the digits before the point, or one too
     * few. */
    guint digits = ((GDoubleIEEE754){cost}.mpn.biased_exponent - 1023U) * 77 / 256 + 1;
    digits += cost > powers[digits];
    double scale = powers[13 - digits];
    return (double)(gint64)(cost * scale + 0.5) / scale;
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
