#include "search/strategies/path/sweep.h"

#define WORD_BITS 64
/* The bits may take up to this part of the memory limit. Hash tables may need far less. */
#define MEMORY_PARTS 8

Sweep *sweep_new(Search *search, const StateSpace *space)
{
    Sweep *sweep = search_scratch(search, sizeof(Sweep), NULL);
    sweep->previous = state_set_new(search, space->state_size);
    sweep->current = state_set_new(search, space->state_size);
    sweep->next = state_set_new(search, space->state_size);
    sweep->child = successors_new(search, space);
    sweep->search = search;

    gsize words = space->index_size / WORD_BITS + 1;
    if (space->index_size > 0 &&
        words * sizeof(guint64) <= search_limits_bytes(&search->options.limits) / MEMORY_PARTS) {
        Vector *held = vector_new(search, sizeof(guint64));
        sweep->held = vector_reset(held, words) ? held : NULL;
    }
    return sweep;
}

static inline guint64 *word_of(const Sweep *sweep, guint32 index)
{
    return (guint64 *)(void *)sweep->held->items + index / WORD_BITS;
}

static inline guint64 bit_of(guint32 index)
{
    return (guint64)1 << index % WORD_BITS;
}

gboolean sweep_holds(const Sweep *sweep, const void *state)
{
    if (sweep->held != NULL)
        return (*word_of(sweep, state_index(state)) & bit_of(state_index(state))) != 0;
    return state_set_contains(sweep->previous, state) ||
           state_set_contains(sweep->current, state) || state_set_contains(sweep->next, state);
}

static void release_layer(Sweep *sweep, StateSet *layer)
{
    for (StateId id = 0; sweep->held != NULL && id < state_set_size(layer); id++) {
        guint32 index = state_index(state_set_at(layer, id));
        *word_of(sweep, index) &= ~bit_of(index);
    }
    state_set_release(layer);
}

void sweep_release(Sweep *sweep)
{
    release_layer(sweep, sweep->previous);
    release_layer(sweep, sweep->current);
    release_layer(sweep, sweep->next);
}

/* It writes every state and keeps only a new one, as a branch would often be mispredicted. */
static inline gboolean add_by_index(Sweep *sweep, Vector *layer, guint32 index)
{
    guint32 *end = vector_reserve(layer, 1);
    if (end == NULL)
        return FALSE;
    guint64 *word = word_of(sweep, index);
    gboolean is_new = (*word & bit_of(index)) == 0;
    *word |= bit_of(index);
    *end = index;
    layer->length += (gsize)is_new;
    search_count_stored(sweep->search, is_new);
    return is_new;
}

/* Adds the state to the layer and returns TRUE, unless the sweep holds it already. */
static inline gboolean add(Sweep *sweep, StateSet *layer, const void *state)
{
    if (sweep->held != NULL)
        return add_by_index(sweep, layer->states, state_index(state));
    return !state_set_contains(sweep->previous, state) &&
           !state_set_contains(sweep->current, state) && state_set_add(layer, state, &(StateId){0});
}

void sweep_start(Sweep *sweep, const void *origin)
{
    sweep_release(sweep);
    sweep->depth = sweep->first_key = 0;
    add(sweep, sweep->current, origin);
}

static void expand(Sweep *sweep, StateId id)
{
    Successors *child = sweep->child;
    NodeKey key = sweep->first_key + id;

    TRACE(sweep->search, step, STEP_EXPAND, key);
    successors_start(child, state_set_at(sweep->current, id));
    if (sweep->held == NULL && state_set_size(sweep->current) > PREFETCH_FROM_STATE) {
        successors_prefetch(child, sweep->previous);
        state_set_prefetch_slots(sweep->current, child->hashes, child->count);
        state_set_prefetch_slots(sweep->next, child->hashes, child->count);
    }
    while (successors_next(child)) {
        gboolean is_new = add(sweep, sweep->next, child->state);
        TRACE(sweep->search, child, is_new ? STEP_GENERATE : STEP_DROP_SEEN, key,
              sweep->first_key + state_set_size(sweep->current) + state_set_size(sweep->next) - 1,
              child->state, child->move, sweep->depth + 1);
    }
}

gboolean sweep_advance(Sweep *sweep)
{
    for (StateId id = 0; id < state_set_size(sweep->current) && search_expand(sweep->search); id++)
        expand(sweep, id);
    if (!search_is_running(sweep->search))
        return FALSE;

    StateSet *emptied = sweep->previous;
    release_layer(sweep, emptied);
    sweep->first_key += state_set_size(sweep->current);
    sweep->previous = sweep->current;
    sweep->current = sweep->next;
    sweep->next = emptied;
    sweep->depth++;
    return state_set_size(sweep->current) > 0;
}

void sweep_to_depth(Sweep *sweep, const void *origin, guint depth)
{
    sweep_start(sweep, origin);
    while (depth > 0 && sweep_advance(sweep))
        depth--;
    release_layer(sweep, sweep->previous);
}
