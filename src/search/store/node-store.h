/* The search tree: each node's state, its parent and the move that led to it. It drops repeated
 * states as `repeats` says. Its search owns it. */
#pragma once

#include "search/store/state-set.h"

typedef struct {
    Repeats repeats;
    StateSet *states; /* Its index is used only with REPEATS_TABLE. */
    Vector *links;
} NodeStore;

NodeStore *node_store_new(Search *search, gsize state_size, Repeats repeats);

/* Returns STEP_GENERATE if a child of `parent` would be kept, or else the reason to drop it. */
StepKind node_store_classify(const NodeStore *store, const void *state, StateId parent);

/* Classifies a child, and adds it unless it is dropped. `node` gets its number, that of the state
 * seen before, or NO_STATE if memory ran out. The root's parent is NO_STATE. */
StepKind node_store_add(NodeStore *store, const void *state, StateId parent, Move move,
                        StateId *node);

/* The same, for a state whose state_set_hash() is known. */
StepKind node_store_add_hashed(NodeStore *store, const void *state, guint64 hash, StateId parent,
                               Move move, StateId *node);

StateId node_store_parent(const NodeStore *store, StateId node);
void node_store_set_parent(NodeStore *store, StateId node, StateId parent, Move move);

/* Writes the moves from the root to `node` into `moves`. */
void node_store_path(const NodeStore *store, StateId node, GArray *moves);

static inline StateId node_store_size(const NodeStore *store)
{
    return (StateId)store->links->length;
}

/* The pointer is valid until the next addition. */
static inline const void *node_store_state(const NodeStore *store, StateId node)
{
    return state_set_at(store->states, node);
}

/* How many different states the store holds, or 0 if it keeps no table to tell. */
static inline guint64 node_store_distinct(const NodeStore *store)
{
    return store->repeats == REPEATS_TABLE ? node_store_size(store) : 0;
}
