/* A set of states, numbered from 0 in the order they were added. It belongs to its search, and
 * halts it when memory runs out. */
#pragma once

#include "search/store/state-hash.h"
#include "search/store/vector.h"

typedef guint32 StateId;
#define NO_STATE G_MAXUINT32

/* A pass over a whole set polls its search this often, so that Stop never waits for the pass. */
#define STATES_PER_POLL 2048

typedef struct {
    Vector *states;
    Vector *index;
    gsize key_size; /* The bytes that tell states apart: all, unless changed while it is empty. */
} StateSet;

StateSet *state_set_new(Search *search, gsize state_size);

/* Empties the set and gives its memory back. */
void state_set_release(StateSet *set);

/* Returns TRUE if the state is new. `id` gets its number, or NO_STATE if there was no room. */
gboolean state_set_add(StateSet *set, const void *state, StateId *id);

/* NO_STATE if it is not there. */
StateId state_set_find(const StateSet *set, const void *state);

static inline gboolean state_set_contains(const StateSet *set, const void *state)
{
    return state_set_find(set, state) != NO_STATE;
}

/* Says which states are about to be looked up, so that their waits for memory overlap. */
void state_set_prefetch(const StateSet *set, const void *states, guint count);

static inline StateId state_set_size(const StateSet *set)
{
    return (StateId)set->states->length;
}

/* Valid until the next addition. */
static inline const void *state_set_at(const StateSet *set, StateId id)
{
    return vector_at(set->states, id);
}
