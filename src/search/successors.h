/* Walks over the children of a state, one at a time, and counts them as generated. */
#pragma once

#include "search/store/state-set.h"

#include <string.h>

/* A table of more states than this no longer fits in the processor's cache. */
#define PREFETCH_FROM_STATE 50000
#define PREFETCH_DISTANCE 8

typedef struct Successors {
    void *parent;
    Move move; /* Leads from `parent` to `state`. */
    void *state;
    guint8 *states;  /* All `count` children, end to end. */
    guint64 *hashes; /* Theirs, after successors_prefetch() or successors_start_in_queue(). */
    Move *moves;
    Cost *costs; /* Those of the moves, after successors_start_with_costs(). */
    guint count;

    /* Private. */
    const StateSpace *space;
    Search *search;
    guint next;
    /* A ring with the children of the next states in a queue. Each knows its parent's number. */
    struct Successors *ahead[PREFETCH_DISTANCE];
    StateId parent_id;
} Successors;

/* The search owns the result. */
static inline Successors *successors_new(Search *search, const StateSpace *space)
{
    Successors *child = search_scratch(search, sizeof(Successors), NULL);
    child->parent = search_scratch(search, space->state_size, NULL);
    child->states = search_scratch(search, space->max_moves * space->state_size, NULL);
    child->moves = search_scratch(search, space->max_moves * sizeof(Move), NULL);
    child->hashes = search_scratch(search, space->max_moves * sizeof(guint64), NULL);
    child->costs = search_scratch(search, space->max_moves * sizeof(Cost), NULL);
    child->space = space;
    search_expect_branching(search, space->max_moves);
    child->search = search;
    return child;
}

/* Makes all the children at once, as the processor stalls on reading a state just written. */
static inline void successors_make(Successors *child, const void *parent)
{
    const StateSpace *space = child->space;
    for (guint i = 0; i < child->count; i++)
        space->apply(space->rules, parent, child->moves[i], child->states + i * space->state_size);
}

static inline void successors_start(Successors *child, const void *parent)
{
    /* The parent is copied, because adding a child to a store may move it. */
    memcpy(child->parent, parent, child->space->state_size);
    child->count = search_moves(child->search, child->space, parent, child->moves);
    child->next = 0;
    successors_make(child, parent);
}

/* Starts in the same way, and works out the cost of each move. It may leave `parent` unset. */
static inline void successors_start_with_costs(Successors *child, const Problem *problem,
                                               const void *parent)
{
    if (problem->expand != NULL && child->search->options.order == ORDER_NORMAL) {
        child->count = problem->expand(problem->space.rules, parent, child->moves, child->states,
                                       child->costs);
        child->next = 0;
        return;
    }
    successors_start(child, parent);
    for (guint i = 0; i < child->count; i++)
        child->costs[i] = problem_cost(problem, parent, child->moves[i]);
}

/* Hashes the children, and prefetches the slots in which they will be looked up. */
static inline void successors_prefetch(Successors *child, const StateSet *set)
{
    for (guint i = 0; i < child->count; i++)
        child->hashes[i] = state_set_hash(set, child->states + i * child->space->state_size);
    state_set_prefetch_slots(set, child->hashes, child->count);
}

/* Starts on a state whose children `made` holds, by exchanging buffers with it. */
static inline void successors_take(Successors *child, Successors *made, const void *parent)
{
    guint8 *states = child->states;
    Move *moves = child->moves;
    guint64 *hashes = child->hashes;
    memcpy(child->parent, parent, child->space->state_size);
    child->states = made->states;
    child->moves = made->moves;
    child->hashes = made->hashes;
    child->count = made->count;
    child->next = 0;
    made->states = states;
    made->moves = moves;
    made->hashes = hashes;
    made->parent_id = NO_STATE;
}

/* Starts on state `id` of a set that serves as the queue of a breadth-first search, and prefetches
 * the slots in which children will be looked up. In a large set it makes the children of a state a
 * little further down the queue, so that the memory arrives in time, and keeps them for then. */
static inline void successors_start_in_queue(Successors *child, const StateSet *queue, StateId id)
{
    const StateSpace *space = child->space;
    Successors **ahead = &child->ahead[id % PREFETCH_DISTANCE];

    if (*ahead != NULL && (*ahead)->parent_id == id &&
        child->search->options.order == ORDER_NORMAL) {
        successors_take(child, *ahead, state_set_at(queue, id));
    } else {
        successors_start(child, state_set_at(queue, id));
        successors_prefetch(child, queue);
    }
    if (state_set_is_dense(queue) || id <= PREFETCH_FROM_STATE ||
        id + PREFETCH_DISTANCE >= state_set_size(queue))
        return;

    const void *later = state_set_at(queue, id + PREFETCH_DISTANCE);
    if (G_UNLIKELY(*ahead == NULL))
        *ahead = successors_new(child->search, space);
    (*ahead)->parent_id = id + PREFETCH_DISTANCE;
    /* search_moves() would draw from the random order, and so change the search. */
    (*ahead)->count = space->moves(space->rules, later, (*ahead)->moves);
    successors_make(*ahead, later);
    successors_prefetch(*ahead, queue);

    const Successors *sooner = child->ahead[(id + PREFETCH_DISTANCE / 2) % PREFETCH_DISTANCE];
    if (sooner != NULL)
        state_set_prefetch_matches(queue, sooner->hashes, sooner->count);
}

/* Returns a child without counting it as generated. */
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

/* The hash of `state`, if the children have been hashed. */
static inline guint64 successors_hash(const Successors *child)
{
    return child->hashes[child->next - 1];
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
