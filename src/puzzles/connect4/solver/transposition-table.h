/* The transposition table: what is known of the scores of positions. It starts small and grows with
 * the work, as far as the memory budget lets it. When it is full it forgets what cost least. */
#pragma once

#include "puzzles/connect4/solver/canonical-key.h"
#include "search/store/vector.h"

enum { MEMO_KEY_BITS = FOUR_COLUMNS * FOUR_STRIDE, MEMO_LEAST_BITS = 8 };

/* It holds the whole essence, so a match is never false. */
typedef struct {
    guint64 own : MEMO_KEY_BITS; /* Never 0 in an entry in use. */
    guint64 low : 6;             /* Both count from -MOST_SCORE. */
    guint64 high : 6;
    guint64 column : 3; /* A move that achieves `low`. */
    guint64 other : MEMO_KEY_BITS;
    guint64 work : 7; /* The logarithm of the nodes that it took. */
} MemoEntry;

typedef struct {
    MemoEntry entries[2];
} Bucket;

typedef struct {
    Bucket *buckets;
    guint bits; /* Of a bucket's index. */

    /* Private. */
    Search *search;
    Search *purse; /* It owns the memory, so that a refusal does not halt `search`. */
    Vector *store;
    gsize used;
    gboolean at_largest;
    Bucket smallest[1 << MEMO_LEAST_BITS];
} Memo;

typedef struct {
    int low, high;
    guint column; /* It achieves `low`, or is NO_COLUMN. */
} Knowledge;

#define NO_KNOWLEDGE ((Knowledge){-MOST_SCORE, MOST_SCORE, NO_COLUMN})

/* It belongs to the search. */
Memo *memo_new(Search *search);
void memo_grow_if_crowded(Memo *memo);
void memo_learn(Memo *memo, Essence essence, Knowledge knowledge, guint64 nodes);

static inline gsize memo_index(Cells own, Cells other, guint bits)
{
    return (own * 0x9e3779b97f4a7c15 + other * 0xd6e8feb86659fd93) >> (64 - bits);
}

static inline Bucket *memo_bucket(const Memo *memo, Essence essence)
{
    return &memo->buckets[memo_index(essence.own, essence.other, memo->bits)];
}

static inline gboolean memo_entry_is_of(const MemoEntry *entry, Essence essence)
{
    return (((Cells)entry->own ^ essence.own) | ((Cells)entry->other ^ essence.other)) == 0;
}

static inline guint memo_column(Essence essence, guint column)
{
    return essence.mirrored && column != NO_COLUMN ? FOUR_COLUMNS - 1 - column : column;
}

static inline Knowledge memo_recall(const Memo *memo, Essence essence)
{
    const MemoEntry *entry = memo_bucket(memo, essence)->entries;
    entry += !memo_entry_is_of(entry, essence);
    if (!memo_entry_is_of(entry, essence))
        return NO_KNOWLEDGE;
    return (Knowledge){entry->low - MOST_SCORE, entry->high - MOST_SCORE,
                       memo_column(essence, entry->column)};
}
