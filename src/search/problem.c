#include "search/problem.h"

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
