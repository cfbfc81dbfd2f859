#include "puzzles/connect4/memo.h"

/* 64 MiB of buckets. */
enum { MOST_BITS = 22 };

static void clear(void *memo)
{
    search_free(((Memo *)memo)->purse);
}

/* Otherwise no position that follows has its mirror image among the others. */
static gboolean can_become_symmetric(const Bitboard *board)
{
    return (cells_mirrored(board->own) & (board->filled ^ board->own)) == 0;
}

Memo *memo_new(Search *search, const Bitboard *start)
{
    Memo *memo = search_scratch(search, sizeof(Memo), clear);
    memo->buckets = memo->smallest;
    memo->shift = MEMO_CHECK_BITS;
    memo->mirrors = can_become_symmetric(start);
    memo->search = search;
    memo->purse = search_new_stage(search);
    return memo;
}

static gsize count_buckets(guint shift)
{
    return (gsize)1 << (MEMO_KEY_BITS - shift);
}

/* The entry that has this check, or else the cheaper one. */
static MemoEntry *choose_entry(Bucket *bucket, guint64 check)
{
    MemoEntry *first = &bucket->entries[0], *second = &bucket->entries[1];
    if (first->check == check || second->check == check)
        return first->check == check ? first : second;
    return first->work <= second->work ? first : second;
}

/* FALSE if the search ended meanwhile. */
static gboolean copy_entries(const Memo *memo, Bucket *buckets, guint shift)
{
    for (gsize index = 0; index < count_buckets(memo->shift); index++) {
        for (guint i = 0; i < G_N_ELEMENTS(buckets->entries); i++) {
            MemoEntry entry = memo->buckets[index].entries[i];
            guint64 hash = (guint64)index << memo->shift | entry.check;
            if (entry.check != 0)
                buckets[hash >> shift].entries[i] = entry;
        }
        if (!search_tick(memo->search))
            return FALSE;
    }
    return TRUE;
}

static gboolean grow_by(Memo *memo, guint bits)
{
    guint shift = memo->shift - bits;
    Vector *store = vector_new(memo->purse, sizeof(Bucket));
    if (MEMO_KEY_BITS - shift > MOST_BITS || !vector_reset(store, count_buckets(shift)) ||
        !copy_entries(memo, vector_at(store, 0), shift))
        return FALSE;
    if (memo->store != NULL)
        vector_release(memo->store);
    memo->store = store;
    memo->buckets = vector_at(store, 0);
    memo->shift = shift;
    return TRUE;
}

void memo_grow_if_crowded(Memo *memo)
{
    if (!memo->at_largest && memo->used > count_buckets(memo->shift))
        memo->at_largest =
            !grow_by(memo, 2) && !(search_is_running(memo->search) && grow_by(memo, 1));
}

void memo_learn(Memo *memo, MemoKey key, Knowledge knowledge, guint64 nodes)
{
    guint64 check = key.hash & MEMO_CHECK_MASK;
    MemoEntry *entry = choose_entry(memo_bucket(memo, key.hash), check);
    guint work = g_bit_storage(nodes | 1);

    if (entry->check == 0) {
        memo->used++;
        search_count_stored(memo->search, 1);
    } else if (entry->check == check) {
        work = MAX(work, (guint)entry->work);
    }
    *entry = (MemoEntry){check & MEMO_CHECK_MASK, (guint)(knowledge.low + MOST_SCORE) & 63,
                         (guint)(knowledge.high + MOST_SCORE) & 63,
                         memo_column(key, knowledge.column) & 7, work & 127};
}
