#include "search/store/node-store.h"

#include <string.h>

static const NodeLink *link_of(const NodeStore *store, StateId node)
{
    return vector_at(store->links, node);
}

NodeStore *node_store_new(Search *search, const StateSpace *space, Repeats repeats)
{
    NodeStore *store = search_scratch(search, sizeof(NodeStore), NULL);
    store->repeats = repeats;
    store->states = repeats == REPEATS_TABLE ? state_set_new_for_space(search, space)
                                             : state_set_new(search, space->state_size);
    store->links = vector_new(search, sizeof(NodeLink));
    return store;
}

static gboolean holds(const NodeStore *store, StateId node, const void *state)
{
    return node != NO_STATE &&
           memcmp(node_store_state(store, node), state, store->states->states->item_size) == 0;
}

static gboolean is_on_path(const NodeStore *store, StateId node, const void *state)
{
    while (node != NO_STATE && !holds(store, node, state) && search_tick(store->links->search))
        node = node_store_parent(store, node);
    return node != NO_STATE;
}

StepKind node_store_classify(const NodeStore *store, const void *state, StateId parent)
{
    if (store->repeats == REPEATS_PARENT && parent != NO_STATE &&
        holds(store, node_store_parent(store, parent), state))
        return STEP_DROP_PARENT;
    if (store->repeats == REPEATS_PATH && is_on_path(store, parent, state))
        return STEP_DROP_LOOP;
    if (store->repeats == REPEATS_TABLE && state_set_contains(store->states, state))
        return STEP_DROP_SEEN;
    return STEP_GENERATE;
}

/* Returns NO_STATE if memory ran out. */
static StateId append_unindexed(NodeStore *store, const void *state)
{
    Vector *states = store->states->states;
    if (states->length == NO_STATE)
        search_hit_limit(states->search, LIMIT_SYSTEM_MEMORY);
    void *copy = vector_push(states);
    if (copy == NULL)
        return NO_STATE;
    memcpy(copy, state, states->item_size);
    search_count_stored(states->search, 1);
    return (StateId)states->length - 1;
}

StepKind node_store_add_sparse(NodeStore *store, const void *state, guint64 hash, StateId parent,
                               StateId *node)
{
    if (store->repeats == REPEATS_TABLE) {
        gboolean is_new = state_set_add_hashed(store->states, state, hash, node);
        return is_new || *node == NO_STATE ? STEP_GENERATE : STEP_DROP_SEEN;
    }
    StepKind outcome = node_store_classify(store, state, parent);
    if (outcome == STEP_GENERATE)
        *node = append_unindexed(store, state);
    return outcome;
}

gboolean node_store_add_root(NodeStore *store, const void *state)
{
    StateId root = NO_STATE;
    node_store_add(store, state, state_set_hash(store->states, state), NO_STATE, 0, &root);
    return root != NO_STATE;
}

void node_store_path(const NodeStore *store, StateId node, GArray *moves)
{
    guint length = 0;
    for (const NodeLink *link = link_of(store, node); link->parent != NO_STATE;
         link = link_of(store, link->parent))
        length++;

    g_array_set_size(moves, length);
    for (const NodeLink *link = link_of(store, node); length > 0;
         link = link_of(store, link->parent))
        g_array_index(moves, Move, --length) = link->move;
}
