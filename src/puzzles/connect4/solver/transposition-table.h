/* The transposition table, which holds bounds on positions' scores. It starts small and grows as
 * far as the memory budget allows. A full bucket replaces the entry that took less work. */
#pragma once

#include "puzzles/connect4/solver/canonical-key.h"
#include "search/store/vector.h"

enum { TT_KEY_BITS = FOUR_COLUMNS * FOUR_STRIDE, TT_LEAST_BITS = 8 };

/* An entry holds the whole key, so there are no false matches. */
typedef struct {
    guint64 own : TT_KEY_BITS; /* Never 0 in an entry in use. */
    guint64 low : 6;           /* Both bounds have MOST_SCORE added. */
    guint64 high : 6;
    guint64 column : 3; /* A move that achieves `low`. */
    guint64 other : TT_KEY_BITS;
    guint64 work : 7; /* The logarithm of the nodes that it took. */
} TranspositionEntry;

typedef struct {
    TranspositionEntry entries[2];
} Bucket;

typedef struct {
    Bucket *buckets;
    guint bits; /* There are 2^bits buckets. */

    /* Private. */
    Search *search;
    Search *owner; /* It owns the memory, so that running out does not halt `search`. */
    Vector *store;
    gsize used;
    gboolean at_largest;
    Bucket smallest[1 << TT_LEAST_BITS];
} TranspositionTable;

typedef struct {
    int low, high;
    guint column; /* It achieves `low`, or is NO_COLUMN. */
} ScoreBounds;

#define NO_BOUNDS ((ScoreBounds){-MOST_SCORE, MOST_SCORE, NO_COLUMN})

/* It allocates nothing until it grows. That memory is freed with the search. */
void tt_init(TranspositionTable *tt, Search *search);
void tt_grow_if_crowded(TranspositionTable *tt);
void tt_store(TranspositionTable *tt, CanonicalKey key, ScoreBounds bounds, guint64 nodes);

static inline gsize tt_index(Cells own, Cells other, guint bits)
{
    return (own * 0x9e3779b97f4a7c15 + other * 0xd6e8feb86659fd93) >> (64 - bits);
}

static inline Bucket *tt_bucket(const TranspositionTable *tt, CanonicalKey key)
{
    return &tt->buckets[tt_index(key.own, key.other, tt->bits)];
}

static inline gboolean tt_entry_is_of(const TranspositionEntry *entry, CanonicalKey key)
{
    return (((Cells)entry->own ^ key.own) | ((Cells)entry->other ^ key.other)) == 0;
}

static inline guint tt_column(CanonicalKey key, guint column)
{
    return key.mirrored && column != NO_COLUMN ? FOUR_COLUMNS - 1 - column : column;
}

static inline ScoreBounds tt_probe(const TranspositionTable *tt, CanonicalKey key)
{
    const TranspositionEntry *entry = tt_bucket(tt, key)->entries;
    entry += !tt_entry_is_of(entry, key);
    if (!tt_entry_is_of(entry, key))
        return NO_BOUNDS;
    return (ScoreBounds){entry->low - MOST_SCORE, entry->high - MOST_SCORE,
                         tt_column(key, entry->column)};
}
