#include "search/store/node-store.h"

#include <string.h>

typedef struct {
    StateId parent;
    Move move;
} Link;

static Link *link_of(const NodeStore *store, StateId node)
{
    return vector_at(store->links, node);
}

NodeStore *node_store_new(Search *search, gsize state_size, Repeats repeats)
{
    NodeStore *store = search_scratch(search, sizeof(NodeStore), NULL);
    store->repeats = repeats;
    store->states = state_set_new(search, state_size);
    store->links = vector_new(search, sizeof(Link));
    return store;
}

StateId node_store_parent(const NodeStore *store, StateId node)
{
    return link_of(store, node)->parent;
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

StepKind node_store_add_hashed(NodeStore *store, const void *state, guint64 hash, StateId parent,
                               Move move, StateId *node)
{
    *node = NO_STATE;
    if (!search_is_running(store->links->search))
        return STEP_GENERATE;
    if (store->repeats == REPEATS_TABLE) {
        if (!state_set_add_hashed(store->states, state, hash, node) && *node != NO_STATE)
            return STEP_DROP_SEEN;
    } else {
        StepKind outcome = node_store_classify(store, state, parent);
        if (outcome != STEP_GENERATE)
            return outcome;
        *node = append_unindexed(store, state);
    }

    if (*node != NO_STATE && vector_push(store->links) != NULL)
        node_store_set_parent(store, *node, parent, move);
    else
        *node = NO_STATE;
    return STEP_GENERATE;
}

StepKind node_store_add(NodeStore *store, const void *state, StateId parent, Move move,
                        StateId *node)
{
    return node_store_add_hashed(store, state, state_set_hash(store->states, state), parent, move,
                                 node);
}

void node_store_set_parent(NodeStore *store, StateId node, StateId parent, Move move)
{
    *link_of(store, node) = (Link){parent, move};
}

void node_store_path(const NodeStore *store, StateId node, GArray *moves)
{
    guint length = 0;
    for (const Link *link = link_of(store, node); link->parent != NO_STATE;
         link = link_of(store, link->parent))
        length++;

    g_array_set_size(moves, length);
    for (const Link *link = link_of(store, node); length > 0; link = link_of(store, link->parent))
        g_array_index(moves, Move, --length) = link->move;
}
