#pragma once

#include "study/state-graph/state-graph.h"

/* While the atlas is being made: places each state in the layer of its depth, so that few edges
 * cross. A stopped search only leaves more crossings. */
void state_graph_place_in_layers(StateGraph *graph, Search *search);

/* Among the edges from each layer to the next. */
guint64 state_graph_count_crossings(const StateGraph *graph);
