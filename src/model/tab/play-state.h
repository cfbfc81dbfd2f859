/* Where play by hand has got to. */
#pragma once

#include "puzzle/position.h"

typedef struct {
    Position *start;
    Position *position;
    GArray *moves; /* Of Move, from the start to the position. */
    Cost cost;     /* Where pieces are placed, it counts those put down and not those lifted. */
} PlayState;

/* Makes a legal move. */
void play_state_advance(PlayState *state, Move move);

/* Whether the player has just reached the goal. */
static inline gboolean play_state_is_finish(const PlayState *state)
{
    return state->moves->len > 0 && position_is_goal(state->position);
}
