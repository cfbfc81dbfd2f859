/* A breadth-first sweep that holds three layers and frees the rest.
 *
 * Where every move can be taken back, the neighbours of a state at depth d lie at depth d - 1, d
 * or d + 1. So the previous, current and next layer are enough to tell a new state from an old. */
#pragma once

#include "search/store/state-set.h"
#include "search/successors.h"

typedef struct {
    StateSet *current;
    guint depth;       /* The depth of the current layer. */
    NodeKey first_key; /* The trace's key for the current layer's first state. */

    /* Private. */
    StateSet *previous;
    StateSet *next;
    Successors *child;
    Search *search;
} Sweep;

/* The search owns the result. */
Sweep *sweep_new(Search *search, const StateSpace *space);

/* Makes `origin` the whole of the current layer. */
void sweep_start(Sweep *sweep, const void *origin);

/* Moves on one layer. Returns FALSE when the space has run out or the search must end. */
gboolean sweep_advance(Sweep *sweep);

/* Sweeps from `origin` to the layer at `depth`, and keeps only that layer. */
void sweep_to_depth(Sweep *sweep, const void *origin, guint depth);

void sweep_release(Sweep *sweep);
