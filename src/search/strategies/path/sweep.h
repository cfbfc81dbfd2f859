/* A breadth-first sweep that holds three layers and frees the rest.
 *
 * Where every move can be taken back, the neighbours of a state at depth d lie at depth d - 1, d
 * or d + 1. So the previous, current and next layer are enough to tell a new state from an old.
 * Where a state is its own index, one bit for each state takes the place of their hash tables,
 * unless memory is short. */
#pragma once

#include "search/store/state-set.h"
#include "search/successors.h"

typedef struct {
    StateSet *current; /* To look a state up, use sweep_holds(). */
    guint depth;       /* The depth of the current layer. */
    NodeKey first_key; /* The trace's key for the current layer's first state. */

    /* Private. */
    StateSet *previous;
    StateSet *next;
    Vector *held; /* A bit for each state, set if it is in a layer. NULL if layers are hashed. */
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

/* Whether the state is in one of the layers that are kept. */
gboolean sweep_holds(const Sweep *sweep, const void *state);

void sweep_release(Sweep *sweep);

/* The index of a state, in a space that has an `index_size`. */
static inline guint32 state_index(const void *state)
{
    guint32 index;
    memcpy(&index, state, sizeof index);
    return index;
}
