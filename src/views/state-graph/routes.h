#pragma once

#include "views/state-graph/layout.h"

/* Routes an edge between cards that are already placed. The route has no label yet. */
Route state_graph_route_edge(const StateGraphLayout *layout, const StateGraphEdge *edge);

/* The point of the curve at `along`, from 0 to 1. */
Point route_point(const Route *route, double along);
