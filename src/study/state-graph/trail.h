/* The states and edges of a state graph that one solution passes through. */
#pragma once

#include "puzzle/answer/answer.h"
#include "study/state-graph/state-graph.h"

typedef struct {
    gboolean *states;
    gboolean *edges;
} StateGraphTrail;

/* The graph must be complete, and the answer must be a solution from the graph's start.
 * Returns NULL if the solution leaves the graph's radius. */
StateGraphTrail *state_graph_trail_new(const StateGraph *graph, const Answer *answer);
void state_graph_trail_free(StateGraphTrail *trail);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StateGraphTrail, state_graph_trail_free)

/* Whether some cheapest solution takes an edge that the trail does not. */
gboolean state_graph_trail_has_alternatives(const StateGraph *graph, const StateGraphTrail *trail);
