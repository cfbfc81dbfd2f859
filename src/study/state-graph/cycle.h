#pragma once

#include "study/state-graph/state-graph.h"

/* Finds and marks the shortest cycle through the start of a new graph, if it has one. A cycle has
 * at least three states, so a move and the one that takes it back do not make one. */
void state_graph_mark_cycle(StateGraph *graph);
