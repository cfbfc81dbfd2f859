#include "search/strategies/path/sweep.h"

Sweep *sweep_new(Search *search, const StateSpace *space)
{
    Sweep *sweep = search_scratch(search, sizeof(Sweep), NULL);
    sweep->previous = state_set_new(search, space->state_size);
    sweep->current = state_set_new(search, space->state_size);
    sweep->next = state_set_new(search, space->state_size);
    sweep->child = successors_new(search, space);
    sweep->search = search;
    return sweep;
}

void sweep_release(Sweep *sweep)
{
    state_set_release(sweep->previous);
    state_set_release(sweep->current);
    state_set_release(sweep->next);
}

void sweep_start(Sweep *sweep, const void *origin)
{
    StateId id = NO_STATE;
    sweep_release(sweep);
    sweep->depth = sweep->first_key = 0;
    state_set_add(sweep->current, origin, &id);
}

static void expand(Sweep *sweep, StateId id)
{
    Successors *child = sweep->child;
    NodeKey key = sweep->first_key + id;
    StateId added = NO_STATE;

    TRACE(sweep->search, step, STEP_EXPAND, key);
    for (successors_start(child, state_set_at(sweep->current, id)); successors_next(child);) {
        gboolean is_new = !state_set_contains(sweep->previous, child->state) &&
                          !state_set_contains(sweep->current, child->state) &&
                          state_set_add(sweep->next, child->state, &added);
        TRACE(sweep->search, child, is_new ? STEP_GENERATE : STEP_DROP_SEEN, key,
              sweep->first_key + state_set_size(sweep->current) + added, child->state, child->move,
              sweep->depth + 1);
    }
}

gboolean sweep_advance(Sweep *sweep)
{
    for (StateId id = 0; id < state_set_size(sweep->current) && search_expand(sweep->search); id++)
        expand(sweep, id);
    if (!search_is_running(sweep->search))
        return FALSE;

    StateSet *emptied = sweep->previous;
    state_set_release(emptied);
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
    state_set_release(sweep->previous);
}
