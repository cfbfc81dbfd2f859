/* The fewest moves between two positions of one instance. */
#pragma once

#include "puzzle/position.h"

/* Returns an array of Move, or NULL if there is no way. It has no limits and cannot be stopped, so
 * it is only for a puzzle whose states are all in memory already, as a graph's nodes are. */
GArray *position_find_way(const Position *from, const Position *to);
