/* Places for new nodes in a graph that is already laid out. */
#pragma once

#include "puzzles/graph/rules.h"

/* Places a node near `near`, as far from the others as it can. */
void graph_find_room(Graph *graph, NodeId node, Place near);

/* If the graph is a small change of the current one, it takes over that one's places. */
void graph_keep_places(Graph *graph, const Position *current);
