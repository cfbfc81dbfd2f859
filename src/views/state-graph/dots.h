#pragma once

#include "views/state-graph/layout.h"

/* Places the reachable states in the area as dots, with as many cards among them as fit. */
void state_graph_place_dots(StateGraphLayout *layout, const StateGraphTrail *trail, Rect area);
