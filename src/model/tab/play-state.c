#include "model/tab/play-state.h"

#include "search/constraints.h"

void play_state_advance(PlayState *state, Move move)
{
    g_autoptr(Position) before = state->position;
    const Problem *problem = position_problem(before);
    state->position = position_after_any(before, move);
    g_array_append_val(state->moves, move);
    if (!problem_has(problem, TRAIT_PLACES_PIECES))
        state->cost += problem_cost(problem, before->state, move);
    else if (problem->constraints->fits(problem->space.rules, before->state, move))
        state->cost++; /* A move that lifts a piece does not fit, as the piece is in its way. */
}
