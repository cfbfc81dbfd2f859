/* Walks over the children of a state, one at a time, and counts them as generated. */
#pragma once

#include "search/search.h"

#include <string.h>

typedef struct {
    void *parent;
    Move move; /* Leads from `parent` to `state`. */
    void *state;

    /* Private. */
    const StateSpace *space;
    Search *search;
    Move *moves;
    guint count;
    guint next;
} Successors;

/* It belongs to the search. */
static inline Successors *successors_new(Search *search, const StateSpace *space)
{
    Successors *child = search_scratch(search, sizeof(Successors), NULL);
    child->parent = search_scratch(search, space->state_size, NULL);
    child->state = search_scratch(search, space->state_size, NULL);
    child->moves = search_scratch(search, space->max_moves * sizeof(Move), NULL);
    child->space = space;
    child->search = search;
    return child;
}

static inline void successors_start(Successors *child, const void *parent)
{
    /* A copy, because adding a child to a store may move the parent. */
    memcpy(child->parent, parent, child->space->state_size);
    child->count = child->space->moves(child->space->rules, parent, child->moves);
    child->next = 0;
}

static inline gboolean successors_next(Successors *child)
{
    if (child->next == child->count)
        return FALSE;
    child->move = child->moves[child->next++];
    child->space->apply(child->space->rules, child->parent, child->move, child->state);
    child->search->result.stats.generated++;
    return TRUE;
}
