#include "puzzles/connect4/table.h"

/* 64 MiB of buckets. */
enum { MOST_BITS = 22 };

static void clear(void *table)
{
    search_free(((Table *)table)->purse);
}

/* Otherwise no position that follows has its mirror image among the others. */
static gboolean can_become_symmetric(const Bitboard *board)
{
    return (cells_mirrored(board->own) & (board->filled ^ board->own)) == 0;
}

Table *table_new(Search *search, const Bitboard *start)
{
    Table *table = search_scratch(search, sizeof(Table), clear);
    table->buckets = table->smallest;
    table->shift = TABLE_CHECK_BITS;
    table->mirrors = can_become_symmetric(start);
    table->search = search;
    table->purse = search_new_stage(search);
    return table;
}

static gsize count_buckets(guint shift)
{
    return (gsize)1 << (TABLE_KEY_BITS - shift);
}

/* The entry that has this check, or else the cheaper one. */
static TableEntry *choose_entry(Bucket *bucket, guint64 check)
{
    TableEntry *first = &bucket->entries[0], *second = &bucket->entries[1];
    if (first->check == check || second->check == check)
        return first->check == check ? first : second;
    return first->work <= second->work ? first : second;
}

/* FALSE if the search ended meanwhile. */
static gboolean copy_entries(const Table *table, Bucket *buckets, guint shift)
{
    for (gsize index = 0; index < count_buckets(table->shift); index++) {
        for (guint i = 0; i < G_N_ELEMENTS(buckets->entries); i++) {
            TableEntry entry = table->buckets[index].entries[i];
            guint64 hash = (guint64)index << table->shift | entry.check;
            if (entry.check != 0)
                buckets[hash >> shift].entries[i] = entry;
        }
        if (!search_tick(table->search))
            return FALSE;
    }
    return TRUE;
}

static gboolean grow_by(Table *table, guint bits)
{
    guint shift = table->shift - bits;
    Vector *store = vector_new(table->purse, sizeof(Bucket));
    if (TABLE_KEY_BITS - shift > MOST_BITS || !vector_reset(store, count_buckets(shift)) ||
        !copy_entries(table, vector_at(store, 0), shift))
        return FALSE;
    if (table->store != NULL)
        vector_release(table->store);
    table->store = store;
    table->buckets = vector_at(store, 0);
    table->shift = shift;
    return TRUE;
}

void table_grow_if_crowded(Table *table)
{
    if (!table->at_largest && table->used > count_buckets(table->shift))
        table->at_largest =
            !grow_by(table, 2) && !(search_is_running(table->search) && grow_by(table, 1));
}

void table_learn(Table *table, TableKey key, Knowledge knowledge, guint64 nodes)
{
    guint64 check = key.hash & TABLE_CHECK_MASK;
    TableEntry *entry = choose_entry(table_bucket(table, key.hash), check);
    guint work = g_bit_storage(nodes | 1);

    if (entry->check == 0) {
        table->used++;
        search_count_stored(table->search, 1);
    } else if (entry->check == check) {
        work = MAX(work, (guint)entry->work);
    }
    *entry = (TableEntry){check & TABLE_CHECK_MASK, (guint)(knowledge.low + MOST_SCORE) & 63,
                          (guint)(knowledge.high + MOST_SCORE) & 63,
                          table_column(key, knowledge.column) & 7, work & 127};
}
