/* The heuristic of perimeter search. A breadth-first sweep from the goal records the true distance
 * of every state up to some radius, and any other state is at least one move farther. */
#pragma once

#include "search/search.h"

typedef struct Perimeter Perimeter;

/* Its `estimate` takes a Perimeter in place of the rules. */
extern const Heuristic perimeter_heuristic;

/* Returns NULL if the problem does not suit it, or the search must end. The search owns the
 * result. */
Perimeter *perimeter_new(Search *search, const Problem *problem, const void *start);
