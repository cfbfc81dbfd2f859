#pragma once

#include "study/state-graph/state-graph.h"

/* Marks the cheapest solutions of a new graph, and the states that lie beyond the goal. */
void state_graph_mark_solutions(StateGraph *graph);
