#include "puzzles/connect4/solver/transposition-table.h"

#include "search/system/huge-pages.h"

/* 128 MiB of buckets. */
enum { MOST_BITS = 22 };

#define KEY_MASK (((Cells)1 << MEMO_KEY_BITS) - 1)

static void clear(void *memo)
{
    search_free(((Memo *)memo)->purse);
}

Memo *memo_new(Search *search)
{
    Memo *memo = search_scratch(search, sizeof(Memo), clear);
    memo->buckets = memo->smallest;
    memo->bits = MEMO_LEAST_BITS;
    memo->search = search;
    memo->purse = search_new_stage(search);
    return memo;
}

static gsize count_buckets(guint bits)
{
    return (gsize)1 << bits;
}

/* The entry of this essence, or else the cheaper one. */
static MemoEntry *choose_entry(Bucket *bucket, Essence essence)
{
    MemoEntry *first = &bucket->entries[0], *second = &bucket->entries[1];
    if (memo_entry_is_of(first, essence))
        return first;
    return memo_entry_is_of(second, essence) || second->work < first->work ? second : first;
}

/* FALSE if the search ended meanwhile. */
static gboolean copy_entries(const Memo *memo, Bucket *buckets, guint bits)
{
    for (gsize index = 0; index < count_buckets(memo->bits); index++) {
        for (guint i = 0; i < G_N_ELEMENTS(buckets->entries); i++) {
            const MemoEntry *entry = &memo->buckets[index].entries[i];
            if (entry->own != 0)
                buckets[memo_index(entry->own, entry->other, bits)].entries[i] = *entry;
        }
        if (!search_tick(memo->search))
            return FALSE;
    }
    return TRUE;
}

/* Empty buckets, of which none lies across two cache lines. NULL if the memory is refused. */
static Bucket *allot_buckets(Vector *store, gsize count)
{
    if (!vector_reset(store, (count + 1) * sizeof(Bucket)))
        return NULL;
    advise_huge_pages(store->items, store->length);
    return vector_at(store, -(guintptr)store->items % sizeof(Bucket));
}

static gboolean grow_to(Memo *memo, guint bits)
{
    if (bits > MOST_BITS)
        return FALSE;
    Vector *store = vector_new(memo->purse, 1);
    Bucket *buckets = allot_buckets(store, count_buckets(bits));
    if (buckets == NULL || !copy_entries(memo, buckets, bits))
        return FALSE;
    if (memo->store != NULL)
        vector_release(memo->store);
    memo->store = store;
    memo->buckets = buckets;
    memo->bits = bits;
    return TRUE;
}

void memo_grow_if_crowded(Memo *memo)
{
    if (!memo->at_largest && memo->used > count_buckets(memo->bits))
        memo->at_largest = !grow_to(memo, memo->bits + 2) &&
                           !(search_is_running(memo->search) && grow_to(memo, memo->bits + 1));
}

void memo_learn(Memo *memo, Essence essence, Knowledge knowledge, guint64 nodes)
{
    MemoEntry *entry = choose_entry(memo_bucket(memo, essence), essence);
    guint work = g_bit_storage(nodes | 1);

    if (entry->own == 0) {
        memo->used++;
        search_count_stored(memo->search, 1);
    } else if (memo_entry_is_of(entry, essence)) {
        work = MAX(work, (guint)entry->work);
    }
    *entry = (MemoEntry){.own = essence.own & KEY_MASK,
                         .low = (guint)(knowledge.low + MOST_SCORE) & 63,
                         .high = (guint)(knowledge.high + MOST_SCORE) & 63,
                         .column = memo_column(essence, knowledge.column) & 7,
                         .other = essence.other & KEY_MASK,
                         .work = work & 127};
}
