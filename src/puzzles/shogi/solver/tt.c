#include "puzzles/shogi/solver/tt.h"

#include "search/store/memory-budget.h"
#include "search/system/headroom.h"
#include "search/system/huge-pages.h"

#include <string.h>

static gboolean allocate(ShogiTt *tt)
{
    gsize bytes = tt->count * sizeof(TtBucket);
    if (!memory_budget_take(bytes, 0))
        return FALSE;
    tt->buckets = headroom_allows(bytes) ? block_new_zeroed(bytes) : NULL;
    if (tt->buckets == NULL)
        memory_budget_give_back(bytes);
    return tt->buckets != NULL;
}

void shogi_tt_init(ShogiTt *tt, gsize bytes)
{
    *tt = (ShogiTt){.count = G_N_ELEMENTS(tt->smallest)};
    while (tt->count * sizeof(TtBucket) <= bytes / 2)
        tt->count *= 2;
    for (; tt->count > G_N_ELEMENTS(tt->smallest); tt->count /= 2)
        if (allocate(tt))
            return;
    tt->buckets = tt->smallest;
}

void shogi_tt_release(ShogiTt *tt)
{
    if (tt->buckets == tt->smallest)
        return;
    block_free(tt->buckets, tt->count * sizeof(TtBucket));
    memory_budget_give_back(tt->count * sizeof(TtBucket));
}

void shogi_tt_clear(ShogiTt *tt)
{
    memset(tt->buckets, 0, tt->count * sizeof(TtBucket));
    tt->age = 0;
}

/* Deep entries cost the most to find again, but those of earlier searches are seldom needed. */
static int worth_keeping(const ShogiTt *tt, const TtEntry *entry)
{
    return (int)entry->depth - 4 * (int)((tt->age - entry->age) & 7);
}

void shogi_tt_store(ShogiTt *tt, guint64 key, guint depth, TtBound bound, int score, ShogiMove move)
{
    TtBucket *bucket = shogi_tt_bucket(tt, key);
    TtEntry *entry = bucket->entries;
    for (guint i = 0; i < G_N_ELEMENTS(bucket->entries); i++) {
        if (bucket->entries[i].check == shogi_tt_check(key)) {
            entry = &bucket->entries[i];
            move = move != NO_SHOGI_MOVE ? move : entry->move;
            break;
        }
        if (worth_keeping(tt, &bucket->entries[i]) < worth_keeping(tt, entry))
            entry = &bucket->entries[i];
    }
    *entry = (TtEntry){shogi_tt_check(key) & 0xffffff,
                       depth & 255,
                       move & (MOVE_CODES - 1U),
                       bound & 3,
                       tt->age & 7,
                       (gint16)score};
}
