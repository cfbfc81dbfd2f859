/* Walks over the children of a state, one at a time, and counts them as generated. */
#pragma once

#include "search/search.h"

#include <string.h>

typedef struct {
    void *parent;
    Move move; /* Leads from `parent` to `state`. */
    void *state;
    guint8 *states; /* All `count` of them, end to end. */
    guint count;

    /* Private. */
    const StateSpace *space;
    Search *search;
    Move *moves;
    guint next;
} Successors;

/* It belongs to the search. */
static inline Successors *successors_new(Search *search, const StateSpace *space)
{
    Successors *child = search_scratch(search, sizeof(Successors), NULL);
    child->parent = search_scratch(search, space->state_size, NULL);
    child->states = search_scratch(search, space->max_moves * space->state_size, NULL);
    child->moves = search_scratch(search, space->max_moves * sizeof(Move), NULL);
    child->space = space;
    search_expect_branching(search, space->max_moves);
    child->search = search;
    return child;
}

/* All at once: the processor stalls on reading a state that was only just written. */
static inline void successors_make(Successors *child, const void *parent)
{
    const StateSpace *space = child->space;
    for (guint i = 0; i < child->count; i++)
        space->apply(space->rules, parent, child->moves[i], child->states + i * space->state_size);
}

static inline void successors_start(Successors *child, const void *parent)
{
    /* A copy, because adding a child to a store may move the parent. */
    memcpy(child->parent, parent, child->space->state_size);
    child->count = search_moves(child->search, child->space, parent, child->moves);
    child->next = 0;
    successors_make(child, parent);
}

/* Fills in only `states` and `count`, and draws nothing from a random order. */
static inline void successors_preview(Successors *child, const void *parent)
{
    child->count = child->space->moves(child->space->rules, parent, child->moves);
    successors_make(child, parent);
}

/* A look at a child that does not count as generating it. */
static inline const void *successors_peek(const Successors *child, guint index)
{
    return child->states + index * child->space->state_size;
}

static inline gboolean successors_next(Successors *child)
{
    if (child->next == child->count)
        return FALSE;
    child->state = child->states + child->next * child->space->state_size;
    child->move = child->moves[child->next++];
    child->search->result.stats.generated++;
    return TRUE;
}

/* The cheapest move from one state to its neighbour. */
static inline Move successors_move_between(Successors *child, const Problem *problem,
                                           const void *from, const void *to)
{
    Move best = 0;
    Cost least = G_MAXDOUBLE;
    successors_start(child, from);
    for (guint i = 0; i < child->count; i++) {
        Cost cost = problem_cost(problem, from, child->moves[i]);
        if (cost < least && memcmp(successors_peek(child, i), to, child->space->state_size) == 0) {
            best = child->moves[i];
            least = cost;
        }
    }
    return best;
}
