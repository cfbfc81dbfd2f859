/* One depth-first walk of the search tree. Depth-first search is a single walk, and iterative
 * deepening and IDA* repeat it under a rising limit. The search owns a DepthFirst. */
#pragma once

#include "search/store/path-stack.h"
#include "search/store/state-set.h"

typedef struct {
    /* Set these before a walk. INFINITY means no limit. */
    Cost depth_limit; /* A state this deep is visited, and its children are not. */
    Cost bound;       /* A state whose g + W·h passes this is pruned. */
    gboolean optimal; /* Whether the first solution is known to be optimal. */

    /* These say what the last walk left out. */
    gboolean cut_off;
    Cost next_bound; /* The least g + W·h that it pruned. */

    double h_weight;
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
