/* A set of states, numbered from 0 in the order they were added. Its search owns it, and ends when
 * the set runs out of memory. */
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
    gsize key_size; /* How many leading bytes identify a state. Change it only while empty. */
} StateSet;

StateSet *state_set_new(Search *search, gsize state_size);

/* Empties the set and gives its memory back. */
void state_set_release(StateSet *set);

/* Returns TRUE if the state is new. `id` gets its number, or NO_STATE if memory ran out. */
gboolean state_set_add(StateSet *set, const void *state, StateId *id);

/* Returns NO_STATE if the state is not in the set. */
StateId state_set_find(const StateSet *set, const void *state);

static inline gboolean state_set_contains(const StateSet *set, const void *state)
{
    return state_set_find(set, state) != NO_STATE;
}

static inline guint64 state_set_hash(const StateSet *set, const void *state)
{
    return state_hash(state, set->key_size);
}

/* The same as state_set_add(), for a state whose hash is known. */
gboolean state_set_add_hashed(StateSet *set, const void *state, guint64 hash, StateId *id);

/* These take the hashes of states that will soon be looked up, so that their cache misses overlap.
 * The first prefetches their slots. Once those have arrived, the second prefetches the stored
 * states that they will be compared with. */
void state_set_prefetch_slots(const StateSet *set, const guint64 *hashes, guint count);
void state_set_prefetch_matches(const StateSet *set, const guint64 *hashes, guint count);

static inline StateId state_set_size(const StateSet *set)
{
    return (StateId)set->states->length;
}

/* The pointer is valid until the next addition. */
static inline const void *state_set_at(const StateSet *set, StateId id)
{
    return vector_at(set->states, id);
}
