/* The transposition table: what is known of the scores of positions. It starts small and grows with
 * the work, as far as the memory budget lets it. When it is full it forgets what cost least. */
#pragma once

#include "puzzles/connect4/bitboard.h"
#include "search/vector.h"

enum { MEMO_KEY_BITS = FOUR_COLUMNS * FOUR_STRIDE, MEMO_CHECK_BITS = 39 };
enum { MEMO_LEAST_BITS = MEMO_KEY_BITS - MEMO_CHECK_BITS };
#define MEMO_CHECK_MASK (((guint64)1 << MEMO_CHECK_BITS) - 1)

/* The hash loses nothing, and an entry and its place hold all of it, so a match is never false. */
typedef struct {
    guint64 check : MEMO_CHECK_BITS; /* Never 0 in an entry in use. */
    guint64 low : 6;                 /* Both count from -MOST_SCORE. */
    guint64 high : 6;
    guint64 column : 3; /* A move that achieves `low`. */
    guint64 work : 7;   /* The logarithm of the nodes that it took. */
} MemoEntry;

typedef struct {
    MemoEntry entries[2];
} Bucket;

typedef struct {
    Bucket *buckets;
    guint shift;      /* From a hash to its bucket. */
    gboolean mirrors; /* A position and its mirror image share an entry. */

    /* Private. */
    Search *search;
    Search *purse; /* It owns the memory, so that a refusal does not halt `search`. */
    Vector *store;
    gsize used;
    gboolean at_largest;
    Bucket smallest[1 << MEMO_LEAST_BITS];
} Memo;

typedef struct {
    guint64 hash;
    gboolean mirrored;
} MemoKey;

typedef struct {
    int low, high;
    guint column; /* It achieves `low`, or is NO_COLUMN. */
} Knowledge;

/* For the positions that follow from `start`. It belongs to the search. */
Memo *memo_new(Search *search, const Bitboard *start);
void memo_grow_if_crowded(Memo *memo);
void memo_learn(Memo *memo, MemoKey key, Knowledge knowledge, guint64 nodes);

static inline MemoKey memo_key(const Memo *memo, const Bitboard *board)
{
    guint64 key = bitboard_key(board), least = memo->mirrors ? MIN(key, cells_mirrored(key)) : key;
    return (MemoKey){least * 0x13c6ef372fe95 & (((guint64)1 << MEMO_KEY_BITS) - 1), least != key};
}

static inline Bucket *memo_bucket(const Memo *memo, guint64 hash)
{
    return &memo->buckets[hash >> memo->shift];
}

static inline guint memo_column(MemoKey key, guint column)
{
    return key.mirrored && column != NO_COLUMN ? FOUR_COLUMNS - 1 - column : column;
}

static inline Knowledge memo_recall(const Memo *memo, MemoKey key)
{
    const MemoEntry *entries = memo_bucket(memo, key.hash)->entries;
    MemoEntry entry = entries[entries[0].check != (key.hash & MEMO_CHECK_MASK)];
    if (entry.check != (key.hash & MEMO_CHECK_MASK))
        return (Knowledge){-MOST_SCORE, MOST_SCORE, NO_COLUMN};
    return (Knowledge){entry.low - MOST_SCORE, entry.high - MOST_SCORE,
                       memo_column(key, entry.column)};
}
