#include "puzzles/connect4/solver/transposition-table.h"

#include "search/system/huge-pages.h"

/* 128 MiB of buckets. */
enum { MOST_BITS = 22 };

#define KEY_MASK (((Cells)1 << TT_KEY_BITS) - 1)

void tt_init(TranspositionTable *tt, Search *search)
{
    *tt = (TranspositionTable){.buckets = tt->smallest, .bits = TT_LEAST_BITS, .search = search};
}

static gsize count_buckets(guint bits)
{
    return (gsize)1 << bits;
}

/* Chooses the entry that has this key, or else the one that took less work. */
static TranspositionEntry *choose_entry(Bucket *bucket, CanonicalKey key)
{
    TranspositionEntry *first = &bucket->entries[0], *second = &bucket->entries[1];
    if (tt_entry_is_of(first, key))
        return first;
    return tt_entry_is_of(second, key) || second->work < first->work ? second : first;
}

/* FALSE if the search ended meanwhile. */
static gboolean copy_entries(const TranspositionTable *tt, Bucket *buckets, guint bits)
{
    for (gsize index = 0; index < count_buckets(tt->bits); index++) {
        for (guint i = 0; i < G_N_ELEMENTS(buckets->entries); i++) {
            const TranspositionEntry *entry = &tt->buckets[index].entries[i];
            if (entry->own != 0)
                buckets[tt_index(entry->own, entry->other, bits)].entries[i] = *entry;
        }
        if (!search_tick(tt->search))
            return FALSE;
    }
    return TRUE;
}

/* Allocates empty buckets so that none spans two cache lines. NULL if there is no memory. */
static Bucket *allocate_buckets(Vector *store, gsize count)
{
    if (!vector_reset(store, (count + 1) * sizeof(Bucket)))
        return NULL;
    advise_huge_pages(store->items, store->length);
    return vector_at(store, -(guintptr)store->items % sizeof(Bucket));
}

static gboolean grow_to(TranspositionTable *tt, guint bits)
{
    if (bits > MOST_BITS)
        return FALSE;
    if (tt->owner == NULL) {
        tt->owner = search_new_subsearch(tt->search);
        search_defer(tt->search, (GDestroyNotify)search_free, tt->owner);
    }
    Vector *store = vector_new(tt->owner, 1);
    Bucket *buckets = allocate_buckets(store, count_buckets(bits));
    if (buckets == NULL || !copy_entries(tt, buckets, bits))
        return FALSE;
    if (tt->store != NULL)
        vector_release(tt->store);
    tt->store = store;
    tt->buckets = buckets;
    tt->bits = bits;
    return TRUE;
}

void tt_grow_if_crowded(TranspositionTable *tt)
{
    if (!tt->at_largest && tt->used > count_buckets(tt->bits))
        tt->at_largest = !grow_to(tt, tt->bits + 2) &&
                         !(search_is_running(tt->search) && grow_to(tt, tt->bits + 1));
}

void tt_store(TranspositionTable *tt, CanonicalKey key, ScoreBounds bounds, guint64 nodes)
{
    TranspositionEntry *entry = choose_entry(tt_bucket(tt, key), key);
    guint work = g_bit_storage(nodes | 1);

    if (entry->own == 0) {
        tt->used++;
        search_count_stored(tt->search, 1);
    } else if (tt_entry_is_of(entry, key)) {
        work = MAX(work, (guint)entry->work);
    }
    *entry = (TranspositionEntry){.own = key.own & KEY_MASK,
                                  .low = (guint)(bounds.low + MOST_SCORE) & 63,
                                  .high = (guint)(bounds.high + MOST_SCORE) & 63,
                                  .column = tt_column(key, bounds.column) & 7,
                                  .other = key.other & KEY_MASK,
                                  .work = work & 127};
}
