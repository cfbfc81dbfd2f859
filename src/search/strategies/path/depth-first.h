/* One depth-first walk of the search tree. Depth-first search is a single walk; iterative deepening
 * and IDA* repeat it under a rising limit. It belongs to its search. */
#pragma once

#include "search/store/path-stack.h"
#include "search/store/state-set.h"

typedef struct {
    /* Set before a walk; INFINITY for none. */
    Cost depth_limit; /* A state this deep is visited, and its children are not. */
    Cost bound;       /* A state whose g + h passes this is pruned. */
    gboolean optimal; /* What to claim of the first solution. */

    /* What a walk left out. */
    gboolean cut_off;
    Cost next_bound; /* The least g + h that it pruned. */

    PathStack *path;
    StateSet *seen; /* Empty unless repeats are dropped by table. */

    /* Private. */
    Problem problem;
    Search *search;
    Repeats repeats;
    Vector *seen_at;
} DepthFirst;

DepthFirst *depth_first_new(Search *search, const Problem *problem);

/* Ends the search at the first solution, unless the strategy is finding them all. */
void depth_first_walk(DepthFirst *walk, const void *start);
