/* The search tree: each node's state, its parent and the move that led to it. It drops the
 * repeated states that it is told to. It belongs to its search. */
#pragma once

#include "search/store/state-set.h"

typedef struct {
    Repeats repeats;
    StateSet *states; /* Without REPEATS_TABLE its index goes unused. */
    Vector *links;
} NodeStore;

NodeStore *node_store_new(Search *search, gsize state_size, Repeats repeats);

/* What would become of a child of `parent`: STEP_GENERATE, or the reason to drop it. */
StepKind node_store_classify(const NodeStore *store, const void *state, StateId parent);

/* The same, and adds the child unless it is dropped. `node` gets its number, or that of the state
 * seen before, or else NO_STATE, as when there is no room. The root's parent is NO_STATE. */
StepKind node_store_add(NodeStore *store, const void *state, StateId parent, Move move,
                        StateId *node);

StateId node_store_parent(const NodeStore *store, StateId node);
void node_store_set_parent(NodeStore *store, StateId node, StateId parent, Move move);

/* Writes the moves from the root to `node` into `moves`. */
void node_store_path(const NodeStore *store, StateId node, GArray *moves);

static inline StateId node_store_size(const NodeStore *store)
{
    return (StateId)store->links->length;
}

/* Valid until the next addition. */
static inline const void *node_store_state(const NodeStore *store, StateId node)
{
    return state_set_at(store->states, node);
}

/* How many different states it holds, or 0 if it does not know. */
static inline guint64 node_store_distinct(const NodeStore *store)
{
    return store->repeats == REPEATS_TABLE ? node_store_size(store) : 0;
}
