#include "search/node-store.h"

typedef struct {
    StateId parent;
    Move move;
} Link;

static Link *link_of(const NodeStore *store, StateId node)
{
    return vector_at(store->links, node);
}

NodeStore *node_store_new(Search *search, gsize state_size)
{
    NodeStore *store = search_scratch(search, sizeof(NodeStore), NULL);
    store->states = state_set_new(search, state_size);
    store->links = vector_new(search, sizeof(Link));
    return store;
}

gboolean node_store_add(NodeStore *store, const void *state, StateId parent, Move move,
                        StateId *node)
{
    *node = NO_STATE;
    if (!search_is_running(store->links->search) || !state_set_add(store->states, state, node))
        return FALSE;
    if (vector_push(store->links) == NULL) {
        *node = NO_STATE;
        return FALSE;
    }
    node_store_set_parent(store, *node, parent, move);
    return TRUE;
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
