/* The states and edges of an atlas that one solution passes. */
#pragma once

#include "puzzle/answer/answer.h"
#include "study/state-graph/state-graph.h"

typedef struct {
    gboolean *states;
    gboolean *edges;
} StateGraphTrail;

/* The answer is solved, and is to the position of the atlas, which is complete. */
StateGraphTrail *state_graph_trail_new(const StateGraph *graph, const Answer *answer);
void state_graph_trail_free(StateGraphTrail *trail);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StateGraphTrail, state_graph_trail_free)

/* Whether some cheapest solution takes an edge that it does not. */
gboolean state_graph_trail_has_rivals(const StateGraph *graph, const StateGraphTrail *trail);
