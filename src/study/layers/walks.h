/* The size of each level of a search tree that drops no repeats: the walks of each length. */
#pragma once

#include "search/store/state-set.h"
#include "study/layers/big-count.h"

/* The moves among states that are numbered breadth-first from the start. */
typedef struct {
    Vector *first;   /* Of guint32: state n has the targets from first[n] to first[n + 1]. */
    Vector *targets; /* Of StateId. */
} Adjacency;

/* Of BigCount, by length from 0 to `longest`. It needs the links of every state nearer than that.
 * It ends early if the search does, or after about a second's work. */
GArray *count_walks(const Adjacency *adjacency, guint longest, Search *search);
