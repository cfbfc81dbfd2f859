/* The states lie end to end in one array, under an open-addressed index of 32-bit slots. A slot is
 * 0 when free. Otherwise its low bits hold id + 1, and the bits that the ids do not need hold some
 * of the hash, so that a probe seldom reads a state that differs. A dense set instead has a
 * slot for each possible state, under a table of pages, so that a short search clears little. */
#include "search/store/state-set.h"

#include <string.h>

#define FIRST_SLOTS 128
/* An index smaller than this grows fourfold, as rebuilding it costs more than its memory. */
#define SMALL_INDEX ((gsize)1 << 19)
#define REHASH_BATCH 128
#define SLOTS_PER_POLL ((gsize)1 << 19)
#define SHORT_STATE 32
#define MOST_SLOTS ((gsize)1 << 31)
#define LARGEST_PAGE_TABLE MEBIBYTE
/* The table of pages may take one of this many parts of the memory limit. */
#define MEMORY_PARTS 64

StateSet *state_set_new(Search *search, gsize state_size)
{
    StateSet *set = search_scratch(search, sizeof(StateSet), NULL);
    set->states = vector_new(search, state_size);
    set->key_size = state_size;
    set->index = vector_new(search, sizeof(guint32));
    return set;
}

StateSet *state_set_new_for_space(Search *search, const StateSpace *space)
{
    StateSet *set = state_set_new(search, space->state_size);
    gsize most_bytes =
        MIN(LARGEST_PAGE_TABLE, search_limits_bytes(&search->options.limits) / MEMORY_PARTS);
    gsize count = ((gsize)space->index_size + DENSE_PAGE - 1) / DENSE_PAGE;
    if (count == 0 || count * sizeof(guint32) > most_bytes)
        return set;

    Vector *pages = vector_new(search, sizeof(guint32));
    if (vector_reset(pages, count) && vector_reset(set->index, DENSE_PAGE))
        set->pages = pages;
    return set;
}

gboolean state_set_add_page(StateSet *set, guint32 state)
{
    guint32 *page = vector_reserve(set->index, DENSE_PAGE);
    if (page == NULL)
        return FALSE;
    memset(page, 0, DENSE_PAGE * sizeof *page);
    VECTOR_ITEMS(set->pages, guint32)[state / DENSE_PAGE] = (guint32)set->index->length;
    set->index->length += DENSE_PAGE;
    return TRUE;
}

void state_set_release(StateSet *set)
{
    g_clear_pointer(&set->pages, vector_release);
    search_count_stored(set->states->search, -(gint64)set->states->length);
    vector_release(set->states);
    vector_release(set->index);
}

/* For the common short states, comparing words is faster than calling memcmp(). */
static inline gboolean state_equal(const guint8 *a, const guint8 *b, gsize size)
{
    const gsize word = sizeof(guint64);
    if (size == sizeof(guint32))
        return memcmp(a, b, sizeof(guint32)) == 0;
    if (size < word || size > SHORT_STATE)
        return memcmp(a, b, size) == 0;
    for (gsize at = 0; at + word < size; at += word)
        if (memcmp(a + at, b + at, word) != 0)
            return FALSE;
    return memcmp(a + size - word, b + size - word, word) == 0;
}

static inline guint32 id_mask(const StateSet *set)
{
    return (guint32)set->index->length - 1;
}

static inline guint32 hash_tag(const StateSet *set, guint64 hash)
{
    return (guint32)hash & ~id_mask(set);
}

static inline guint32 first_slot(const StateSet *set, guint64 hash)
{
    return (guint32)(hash >> 32) & id_mask(set);
}

/* The slot that holds the state, or the free one where it belongs. */
static inline guint32 *find_slot(const StateSet *set, const void *state, guint64 hash)
{
    guint32 *slots = vector_at(set->index, 0);
    guint32 mask = id_mask(set);
    guint32 tag = hash_tag(set, hash);

    for (guint32 at = first_slot(set, hash);; at = (at + 1) & mask) {
        guint32 slot = slots[at];
        if (slot == 0 || ((slot & ~mask) == tag &&
                          state_equal(state_set_at(set, (slot & mask) - 1), state, set->key_size)))
            return &slots[at];
    }
}

void state_set_prefetch_slots(const StateSet *set, const guint64 *hashes, guint count)
{
    if (state_set_is_dense(set))
        return;
    for (guint i = 0; set->index->length > 0 && i < count; i++)
        __builtin_prefetch(vector_at(set->index, first_slot(set, hashes[i])));
}

void state_set_prefetch_matches(const StateSet *set, const guint64 *hashes, guint count)
{
    if (state_set_is_dense(set))
        return;
    guint32 mask = id_mask(set);
    for (guint i = 0; set->index->length > 0 && i < count; i++) {
        guint32 slot = *(const guint32 *)vector_at(set->index, first_slot(set, hashes[i]));
        /* Without a match it prefetches the first state, as a branch would be mispredicted. */
        guint32 matches = (slot != 0) & ((slot & ~mask) == hash_tag(set, hashes[i]));
        __builtin_prefetch(state_set_at(set, ((slot & mask) - 1) * matches));
    }
}

/* The states are known to differ, so none are compared. */
static void index_batch(StateSet *set, StateId first, guint count)
{
    guint32 *slots = vector_at(set->index, 0);
    guint32 mask = id_mask(set);
    guint64 hashes[REHASH_BATCH];

    for (guint i = 0; i < count; i++) {
        hashes[i] = state_set_hash(set, state_set_at(set, first + i));
        __builtin_prefetch(&slots[first_slot(set, hashes[i])]);
    }
    for (guint i = 0; i < count; i++) {
        guint32 at = first_slot(set, hashes[i]);
        while (slots[at] != 0)
            at = (at + 1) & mask;
        slots[at] = hash_tag(set, hashes[i]) | (first + i + 1);
    }
}

/* The system clears a huge page when it is first written. A few states at random would touch them
 * all at once, which takes too long between two looks at Stop. */
static gboolean touch_pages(Vector *index)
{
    for (gsize slot = SLOTS_PER_POLL; slot < index->length; slot += SLOTS_PER_POLL) {
        *(volatile guint32 *)vector_at(index, slot) = 0;
        if (!search_poll(index->search))
            return FALSE;
    }
    return TRUE;
}

/* The old index is freed first and the new one built from the states, so the two never coexist. */
static gboolean grow_index(StateSet *set)
{
    Search *search = set->states->search;
    gsize slots = MAX(FIRST_SLOTS, set->index->length * (set->index->length < SMALL_INDEX ? 4 : 2));

    if (slots > MOST_SLOTS)
        search_hit_limit(search, LIMIT_SYSTEM_MEMORY);
    if (!search_is_running(search) || !vector_reset(set->index, slots) || !touch_pages(set->index))
        return FALSE;
    for (StateId id = 0; id < state_set_size(set); id += REHASH_BATCH) {
        if (id % STATES_PER_POLL == 0 && !search_poll(search))
            return FALSE;
        index_batch(set, id, MIN(REHASH_BATCH, state_set_size(set) - id));
    }
    return TRUE;
}

gboolean state_set_add_hashed(StateSet *set, const void *state, guint64 hash, StateId *id)
{
    if (state_set_is_dense(set)) {
        *id = state_set_find_dense(set, (guint32)hash);
        return *id == NO_STATE && (*id = state_set_add_dense(set, (guint32)hash)) != NO_STATE;
    }

    *id = NO_STATE;
    if (set->states->length >= set->index->length / 2 && !grow_index(set))
        return FALSE;

    guint32 *slot = find_slot(set, state, hash);
    if (*slot != 0) {
        *id = (*slot & id_mask(set)) - 1;
        return FALSE;
    }

    void *copy = vector_push(set->states);
    if (copy == NULL)
        return FALSE;
    memcpy(copy, state, set->states->item_size);
    *id = state_set_size(set) - 1;
    *slot = hash_tag(set, hash) | (*id + 1);
    search_count_stored(set->states->search, 1);
    return TRUE;
}

gboolean state_set_add(StateSet *set, const void *state, StateId *id)
{
    return state_set_add_hashed(set, state, state_set_hash(set, state), id);
}

StateId state_set_find(const StateSet *set, const void *state)
{
    guint64 hash = state_set_hash(set, state);
    if (state_set_is_dense(set))
        return state_set_find_dense(set, (guint32)hash);
    guint32 slot = set->index->length > 0 ? *find_slot(set, state, hash) : 0;
    return slot != 0 ? (slot & id_mask(set)) - 1 : NO_STATE;
}
