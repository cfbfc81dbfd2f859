#pragma once

#include "views/state-graph/layout.h"

/* The course of an edge between cards that have their places. It has no label yet. */
Route state_graph_route_edge(const StateGraphLayout *layout, const StateGraphEdge *edge);

/* The point of the curve at `along`, from 0 to 1. */
Point route_point(const Route *route, double along);
