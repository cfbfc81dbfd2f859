#include "puzzles/sliding/patterns/shelf.h"

#include "puzzles/sliding/patterns/builder.h"
#include "puzzles/sliding/patterns/file.h"

#include <glib/gi18n.h>
#include <pthread.h>

#define WAIT_MICROSECONDS 2000

enum { SIZES = 2, CORNER = 0, EDGE = 1, MIDDLE = 5 };

typedef struct {
    CellSet cells;
    PatternTable *table;
    gboolean awaited; /* Some search is loading or building it. */
} Slot;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

/* By the blank's home. A digit is a row, and the top row is the last. */
static Slot slots[SIZES][MIDDLE + 1][MOST_PATTERNS] = {
    [TABLES_SMALL] = {[CORNER] = {{.cells = 0x000e}, {.cells = 0x3330}, {.cells = 0xccc0}},
                      [EDGE] = {{.cells = 0x000d}, {.cells = 0x3330}, {.cells = 0xccc0}},
                      [MIDDLE] = {{.cells = 0x0013}, {.cells = 0x0ccc}, {.cells = 0xf300}}},
    [TABLES_LARGE] = {[CORNER] = {{.cells = 0x00fe}, {.cells = 0xff00}},
                      [EDGE] = {{.cells = 0x00fd}, {.cells = 0xff00}},
                      [MIDDLE] = {{.cells = 0x00df}, {.cells = 0xff00}}},
};

/* Each slot's part of the work, roughly. */
static const double shares[SIZES][MOST_PATTERNS] = {{0, 0.5, 0.5}, {0.08, 0.92}};

gboolean shelf_serves(guint blank)
{
    return blank == CORNER || blank == EDGE || blank == MIDDLE;
}

gboolean shelf_holds(Tables size, guint blank)
{
    gboolean holds = TRUE;
    pthread_mutex_lock(&lock);
    for (guint i = 0; i < MOST_PATTERNS; i++)
        holds &= slots[size][blank][i].cells == 0 || slots[size][blank][i].table != NULL;
    pthread_mutex_unlock(&lock);
    return holds;
}

/* NULL if the search ended first. */
static PatternTable *load_or_build(Pattern pattern, Search *search, double share)
{
    g_autoptr(PatternTable) table = pattern_table_new(pattern);
    if (table == NULL) {
        search_hit_limit(search, LIMIT_SYSTEM_MEMORY);
        return NULL;
    }
    search->chore = N_("Loading the pattern tables");
    if (pattern_file_load(table, search))
        return g_steal_pointer(&table);
    search->chore = N_("Building the pattern tables");
    if (!search_poll(search) || !pattern_table_build(table, search, share))
        return NULL;
    pattern_file_save(table);
    return g_steal_pointer(&table);
}

/* With the lock held. Where another search is at it, this one waits, and takes over if that ends.
 */
static void fill_slot(Slot *slot, guint blank, Search *search, double share)
{
    gboolean is_ours = !slot->awaited;
    PatternTable *table = NULL;

    slot->awaited = TRUE;
    pthread_mutex_unlock(&lock);
    if (is_ours) {
        table = load_or_build((Pattern){slot->cells, (guint16)blank}, search, share);
    } else {
        search->chore = N_("Building the pattern tables");
        g_usleep(WAIT_MICROSECONDS);
        search_poll(search);
    }
    pthread_mutex_lock(&lock);
    if (is_ours) {
        slot->table = table;
        slot->awaited = FALSE;
    }
}

gboolean shelf_take(guint blank, Search *search, Partition *partition)
{
    Tables size = search->options.tables;
    Slot *row = slots[size][blank];
    double done = 0;

    pthread_mutex_lock(&lock);
    for (guint i = 0; i < MOST_PATTERNS && row[i].cells != 0; i++) {
        while (row[i].table == NULL && search_is_running(search))
            fill_slot(&row[i], blank, search, shares[size][i]);
        if (row[i].table != NULL)
            partition->tables[partition->count++] = pattern_table_ref(row[i].table);
        search->done = done += shares[size][i];
    }
    pthread_mutex_unlock(&lock);
    search->chore = NULL;
    return search_is_running(search);
}

void partition_clear(Partition *partition)
{
    while (partition->count > 0)
        pattern_table_unref(partition->tables[--partition->count]);
}

gboolean shelf_clear(GError **error)
{
    pthread_mutex_lock(&lock);
    for (Tables size = TABLES_SMALL; size <= TABLES_LARGE; size++)
        for (guint blank = 0; blank <= MIDDLE; blank++)
            for (guint i = 0; i < MOST_PATTERNS; i++)
                g_clear_pointer(&slots[size][blank][i].table, pattern_table_unref);
    pthread_mutex_unlock(&lock);
    return pattern_files_remove(error);
}
