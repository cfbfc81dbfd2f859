#pragma once

#include "study/state-graph/state-graph.h"

/* Places each state of a new graph in the layer of its depth, so that few edges cross. If the
 * search is stopped, the graph is still valid but has more crossings. */
void state_graph_place_in_layers(StateGraph *graph, Search *search);

/* Counts the crossings among the edges from each layer to the next. */
guint64 state_graph_count_crossings(const StateGraph *graph);
