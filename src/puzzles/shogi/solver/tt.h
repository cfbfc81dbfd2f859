/* The engine's transposition table. It keeps only part of each key, so an entry may belong to
 * another position, and its move must be checked. */
#pragma once

#include "puzzles/shogi/rules/pieces.h"

typedef enum { TT_EMPTY, TT_AT_MOST, TT_AT_LEAST, TT_EXACT = TT_AT_MOST | TT_AT_LEAST } TtBound;

typedef struct {
    guint32 check : 24;
    guint32 depth : 8;
    guint16 move : 11;
    guint16 bound : 2;
    guint16 age : 3;
    gint16 score;
} TtEntry;

typedef struct {
    TtEntry entries[4];
} TtBucket;

typedef struct {
    TtBucket *buckets;
    gsize count; /* A power of two. */
    guint age;
    TtBucket smallest[256]; /* These serve when there is no memory for more. */
} ShogiTt;

/* It takes at most `bytes` from the memory budget. */
void shogi_tt_init(ShogiTt *tt, gsize bytes);
void shogi_tt_release(ShogiTt *tt);
void shogi_tt_clear(ShogiTt *tt);

static inline TtBucket *shogi_tt_bucket(const ShogiTt *tt, guint64 key)
{
    return &tt->buckets[key & (tt->count - 1)];
}

static inline guint32 shogi_tt_check(guint64 key)
{
    return (guint32)(key >> 40);
}

/* The entry's bound is TT_EMPTY if the position has none. */
static inline TtEntry shogi_tt_probe(const ShogiTt *tt, guint64 key)
{
    const TtBucket *bucket = shogi_tt_bucket(tt, key);
    for (guint i = 0; i < G_N_ELEMENTS(bucket->entries); i++)
        if (bucket->entries[i].check == shogi_tt_check(key))
            return bucket->entries[i];
    return (TtEntry){0};
}

void shogi_tt_store(ShogiTt *tt, guint64 key, guint depth, TtBound bound, int score,
                    ShogiMove move);
