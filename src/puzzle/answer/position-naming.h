/* The names by which a search of a position orders children and breaks ties. */
#pragma once

#include "puzzle/position.h"
#include "search/naming.h"

/* A state's name is its text. A child's is the text of its move or, in a graph or a game tree, the
 * name of its node. `start` must outlive the result. */
Naming position_naming(const Position *start);
