/* The search tree: each state once, with the move that led to it. It belongs to its search. */
#pragma once

#include "search/state-set.h"

typedef struct {
    StateSet *states;
    Vector *links;
} NodeStore;

NodeStore *node_store_new(Search *search, gsize state_size);

/* Returns TRUE if the state is new; a known state keeps its parent. `node` gets its number, or
 * NO_STATE if there was no room. The root's parent is NO_STATE. */
gboolean node_store_add(NodeStore *store, const void *state, StateId parent, Move move,
                        StateId *node);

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
