#pragma once

#include "views/state-graph/layout.h"

/* The course of an edge between cards that have their places. It has no label yet. */
Route atlas_route_edge(const AtlasLayout *layout, const AtlasEdge *edge);
