/* A set of states, numbered from 0 in the order they were added. Its search owns it, and ends when
 * the set runs out of memory. */
#pragma once

#include "search/store/state-hash.h"
#include "search/store/vector.h"

typedef guint32 StateId;
#define NO_STATE G_MAXUINT32

/* A pass over a whole set polls its search this often, so that Stop never waits for the pass. */
#define STATES_PER_POLL 2048

/* The index of a dense set grows by this many slots at a time. */
#define DENSE_PAGE 64

typedef struct {
    Vector *states;
    Vector *index;
    Vector *pages;  /* In a dense set, where each page starts in the index. Otherwise NULL. */
    gsize key_size; /* How many leading bytes identify a state. Change it only while empty. */
} StateSet;

StateSet *state_set_new(Search *search, gsize state_size);

/* Makes a dense set if the space has an `index_size` that suits the memory limit. There a state is
 * its own hash and has its own slot, and only the pages of slots that are in use take memory. */
StateSet *state_set_new_for_space(Search *search, const StateSpace *space);

static inline gboolean state_set_is_dense(const StateSet *set)
{
    return set->pages != NULL;
}

/* Empties the set and gives its memory back. It is then no longer dense. */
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
    if (!state_set_is_dense(set))
        return state_hash(state, set->key_size);
    guint32 number = 0;
    memcpy(&number, state, sizeof number);
    return number;
}

/* The slot of a state in a dense set holds its id + 1, or 0. All unused pages share the first. */
static inline guint32 *state_set_dense_slot(const StateSet *set, guint32 state)
{
    guint32 page = VECTOR_ITEMS(set->pages, guint32)[state / DENSE_PAGE];
    return &VECTOR_ITEMS(set->index, guint32)[page + state % DENSE_PAGE];
}

/* The same as state_set_find(), for a dense set. It takes no branch. */
static inline StateId state_set_find_dense(const StateSet *set, guint32 state)
{
    return *state_set_dense_slot(set, state) - 1;
}

gboolean state_set_add_page(StateSet *set, guint32 state);

/* Adds a state that a dense set does not hold. Returns its id, or NO_STATE if memory ran out. */
static inline StateId state_set_add_dense(StateSet *set, guint32 state)
{
    if (G_UNLIKELY(VECTOR_ITEMS(set->pages, guint32)[state / DENSE_PAGE] == 0) &&
        !state_set_add_page(set, state))
        return NO_STATE;
    guint32 *copy = vector_push(set->states);
    if (copy == NULL)
        return NO_STATE;
    *copy = state;
    *state_set_dense_slot(set, state) = (guint32)set->states->length;
    search_count_stored(set->states->search, 1);
    return (StateId)set->states->length - 1;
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
