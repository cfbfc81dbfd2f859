/* The search tree: each node's state, its parent and the move that led to it. It drops repeated
 * states as `repeats` says. Its search owns it. */
#pragma once

#include "search/store/state-set.h"

typedef struct {
    StateId parent;
    Move move;
} NodeLink;

typedef struct {
    Repeats repeats;
    StateSet *states; /* Its index is used only with REPEATS_TABLE. */
    Vector *links;
} NodeStore;

NodeStore *node_store_new(Search *search, const StateSpace *space, Repeats repeats);

/* Returns STEP_GENERATE if a child of `parent` would be kept, or else the reason to drop it. */
StepKind node_store_classify(const NodeStore *store, const void *state, StateId parent);

/* The part of node_store_add() that serves a set that is not dense. */
StepKind node_store_add_sparse(NodeStore *store, const void *state, guint64 hash, StateId parent,
                               StateId *node);

static inline StateId node_store_parent(const NodeStore *store, StateId node)
{
    return VECTOR_ITEMS(store->links, NodeLink)[node].parent;
}

static inline void node_store_set_parent(NodeStore *store, StateId node, StateId parent, Move move)
{
    VECTOR_ITEMS(store->links, NodeLink)[node] = (NodeLink){parent, move};
}

/* Classifies a child, and adds it unless it is dropped. `hash` is its state_set_hash(). `node` gets
 * its number, that of the state seen before, or NO_STATE if memory ran out. */
G_ALWAYS_INLINE static inline StepKind node_store_add(NodeStore *store, const void *state,
                                                      guint64 hash, StateId parent, Move move,
                                                      StateId *node)
{
    *node = NO_STATE;
    if (!search_is_running(store->links->search))
        return STEP_GENERATE;
    if (state_set_is_dense(store->states)) {
        *node = state_set_find_dense(store->states, (guint32)hash);
        if (*node != NO_STATE)
            return STEP_DROP_SEEN;
        *node = state_set_add_dense(store->states, (guint32)hash);
    } else {
        StepKind outcome = node_store_add_sparse(store, state, hash, parent, node);
        if (outcome != STEP_GENERATE)
            return outcome;
    }

    if (*node != NO_STATE && vector_push(store->links) != NULL)
        node_store_set_parent(store, *node, parent, move);
    else
        *node = NO_STATE;
    return STEP_GENERATE;
}

/* The root is node 0, and its parent is NO_STATE. Returns FALSE if memory ran out. */
gboolean node_store_add_root(NodeStore *store, const void *state);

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
