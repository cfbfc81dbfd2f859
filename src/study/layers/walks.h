/* Counts the walks of each length, which are the levels of a search tree that drops no repeats. */
#pragma once

#include "search/store/state-set.h"
#include "study/layers/big-count.h"

/* Adjacency lists for states that are numbered breadth-first from the start. */
typedef struct {
    Vector *first;   /* Of guint32: state n has the targets from first[n] to first[n + 1]. */
    Vector *targets; /* Of StateId. */
} Adjacency;

/* Returns a BigCount for each length from 0 to `longest`. It needs the edges of every state that is
 * less deep than that. It ends early if the search does, or after about a second's work. */
GArray *count_walks(const Adjacency *adjacency, guint longest, Search *search);
