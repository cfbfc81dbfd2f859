/* The unsafe and the unreachable states, which stand in two blocks to the right of the graph. */
#pragma once

#include "views/state-graph/layout.h"

/* The width that the blocks need within that height, with the gap before them. It is 0 if there
 * are none. Each state takes up `cell`, which is a card's size or a dot's. */
double state_graph_groups_width(const StateGraphLayout *layout, Point cell, double height);

/* Places them in an area of that width and height. */
void state_graph_place_groups(StateGraphLayout *layout, Point cell, Rect area);
