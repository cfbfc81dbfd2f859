/* The transposition table: what is known of the scores of positions. It starts small and grows with
 * the work, as far as the memory budget lets it. When it is full it forgets what cost least. */
#pragma once

#include "puzzles/connect4/bitboard.h"
#include "search/vector.h"

enum { TABLE_KEY_BITS = FOUR_COLUMNS * FOUR_STRIDE, TABLE_CHECK_BITS = 39 };
enum { TABLE_LEAST_BITS = TABLE_KEY_BITS - TABLE_CHECK_BITS };
#define TABLE_CHECK_MASK (((guint64)1 << TABLE_CHECK_BITS) - 1)

/* The hash loses nothing, and an entry and its place hold all of it, so a match is never false. */
typedef struct {
    guint64 check : TABLE_CHECK_BITS; /* Never 0 in an entry in use. */
    guint64 low : 6;                  /* Both count from -MOST_SCORE. */
    guint64 high : 6;
    guint64 column : 3; /* A move that achieves `low`. */
    guint64 work : 7;   /* The logarithm of the nodes that it took. */
} TableEntry;

typedef struct {
    TableEntry entries[2];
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
    Bucket smallest[1 << TABLE_LEAST_BITS];
} Table;

typedef struct {
    guint64 hash;
    gboolean mirrored;
} TableKey;

typedef struct {
    int low, high;
    guint column; /* It achieves `low`, or is NO_COLUMN. */
} Knowledge;

/* For the positions that follow from `start`. It belongs to the search. */
Table *table_new(Search *search, const Bitboard *start);
void table_grow_if_crowded(Table *table);
void table_learn(Table *table, TableKey key, Knowledge knowledge, guint64 nodes);

static inline TableKey table_key(const Table *table, const Bitboard *board)
{
    guint64 key = bitboard_key(board), least = table->mirrors ? MIN(key, cells_mirrored(key)) : key;
    return (TableKey){least * 0x13c6ef372fe95 & (((guint64)1 << TABLE_KEY_BITS) - 1), least != key};
}

static inline Bucket *table_bucket(const Table *table, guint64 hash)
{
    return &table->buckets[hash >> table->shift];
}

static inline guint table_column(TableKey key, guint column)
{
    return key.mirrored && column != NO_COLUMN ? FOUR_COLUMNS - 1 - column : column;
}

static inline Knowledge table_recall(const Table *table, TableKey key)
{
    const TableEntry *entries = table_bucket(table, key.hash)->entries;
    TableEntry entry = entries[entries[0].check != (key.hash & TABLE_CHECK_MASK)];
    if (entry.check != (key.hash & TABLE_CHECK_MASK))
        return (Knowledge){-MOST_SCORE, MOST_SCORE, NO_COLUMN};
    return (Knowledge){entry.low - MOST_SCORE, entry.high - MOST_SCORE,
                       table_column(key, entry.column)};
}
