#include "support/oracle.h"

#include <string.h>

static void entry_free(void *data)
{
    g_free(((OracleEntry *)data)->tiles);
    g_free(data);
}

static void reach(Oracle *oracle, const char *tiles, guint distance, guint64 ways)
{
    OracleEntry *entry = g_hash_table_lookup(oracle->by_tiles, tiles);
    if (entry == NULL) {
        entry = g_new(OracleEntry, 1);
        *entry = (OracleEntry){g_strdup(tiles), distance, 0};
        g_hash_table_insert(oracle->by_tiles, entry->tiles, entry);
        g_ptr_array_add(oracle->entries, entry);
    }
    if (entry->distance == distance)
        entry->ways += ways;
}

Oracle *oracle_new(const char *origin, guint width)
{
    Oracle *oracle = g_new(Oracle, 1);
    int columns = (int)width;
    oracle->entries = g_ptr_array_new_with_free_func(entry_free);
    oracle->by_tiles = g_hash_table_new(g_str_hash, g_str_equal);

    reach(oracle, origin, 0, 1);
    for (guint next = 0; next < oracle->entries->len; next++) {
        const OracleEntry *entry = oracle->entries->pdata[next];
        int gap = (int)strcspn(entry->tiles, "0");
        for (int cell = 0; entry->tiles[cell] != '\0'; cell++) {
            if (ABS(cell / columns - gap / columns) + ABS(cell % columns - gap % columns) != 1)
                continue;
            g_autofree char *tiles = g_strdup(entry->tiles);
            tiles[gap] = tiles[cell];
            tiles[cell] = '0';
            reach(oracle, tiles, entry->distance + 1, entry->ways);
        }
    }
    return oracle;
}

void oracle_free(Oracle *oracle)
{
    g_hash_table_unref(oracle->by_tiles);
    g_ptr_array_unref(oracle->entries);
    g_free(oracle);
}

const OracleEntry *oracle_find(const Oracle *oracle, const char *tiles)
{
    return g_hash_table_lookup(oracle->by_tiles, tiles);
}
