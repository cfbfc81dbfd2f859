#pragma once

#include "study/state-graph/state-graph.h"

/* While the atlas is being made: finds its cheapest solutions, and what lies beyond the goal. */
void state_graph_mark_solutions(StateGraph *graph);
