#include "puzzles/sliding/solver/patterns/pdb-cache.h"

#include "puzzles/sliding/solver/patterns/file.h"
#include "puzzles/sliding/solver/patterns/table.h"

#include <glib/gi18n.h>
#include <pthread.h>

#define WAIT_MICROSECONDS 2000

enum { SIZES = 2, CORNER = 0, EDGE = 1, MIDDLE = 5 };

/* These are indexed by the blank's goal cell. Each hex digit is a row, with the top row last. */
static const CellSet partitions[SIZES][MIDDLE + 1][MOST_PATTERNS] = {
    [TABLES_SMALL] = {[CORNER] = {0x8880, 0x007e, 0x7700},
                      [EDGE] = {0x8880, 0x007d, 0x7700},
                      [MIDDLE] = {0x8880, 0x005f, 0x7700}},
    [TABLES_LARGE] =
        {[CORNER] = {0x00fe, 0xff00}, [EDGE] = {0x00fd, 0xff00}, [MIDDLE] = {0x00df, 0xff00}},
};

/* Each table's part of the work, roughly. */
static const double shares[SIZES][MOST_PATTERNS] = {{0, 0.5, 0.5}, {0.08, 0.92}};

typedef struct {
    PatternTable *table;
    Pattern pattern;
    gboolean in_progress; /* Some search is loading or building it. */
} Slot;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Slot slots[sizeof partitions / sizeof(CellSet)];

/* Needs the lock. Goals whose blanks lie in the same region of a pattern share its table. */
static Slot *slot_of(CellSet cells, guint blank)
{
    Pattern pattern = {cells, (guint16)__builtin_ctz(shape_region(cells, blank))};
    Slot *slot = slots;
    while (slot->pattern.cells != 0 &&
           (slot->pattern.cells != cells || slot->pattern.blank != pattern.blank))
        slot++;
    if (slot->pattern.cells == 0)
        slot->pattern = pattern;
    return slot;
}

gboolean pdb_cache_covers(guint blank)
{
    return blank == CORNER || blank == EDGE || blank == MIDDLE;
}

gboolean pdb_cache_holds(Tables size, guint blank)
{
    gboolean holds = TRUE;
    pthread_mutex_lock(&lock);
    for (guint i = 0; i < MOST_PATTERNS && partitions[size][blank][i] != 0; i++)
        holds &= slot_of(partitions[size][blank][i], blank)->table != NULL;
    pthread_mutex_unlock(&lock);
    return holds;
}

static void save_and_unref(void *table)
{
    pattern_file_save(table);
    pattern_table_unref(table);
}

/* NULL if the search ended first. Saving and freeing are deferred, so that Stop is not delayed. */
static PatternTable *load_or_build(Pattern pattern, Search *search, double share)
{
    g_autoptr(PatternTable) table = pattern_table_new(pattern);
    if (table == NULL) {
        search_hit_limit(search, LIMIT_SYSTEM_MEMORY);
        return NULL;
    }
    search_begin_setup_phase(search, N_("Loading the pattern tables"));
    if (pattern_file_load(table, search))
        return g_steal_pointer(&table);
    search_begin_setup_phase(search, N_("Building the pattern tables"));
    if (search_poll(search) && pattern_table_build(table, search, share)) {
        search_defer(search, save_and_unref, pattern_table_ref(table));
        return g_steal_pointer(&table);
    }
    if (search->result.status == SEARCH_CANCELLED)
        search_defer(search, (GDestroyNotify)pattern_table_unref, g_steal_pointer(&table));
    return NULL;
}

/* Needs the lock. If another search is filling the slot, this one waits briefly instead. */
static void fill_slot(Slot *slot, Search *search, double share)
{
    gboolean is_ours = !slot->in_progress;
    PatternTable *table = NULL;

    slot->in_progress = TRUE;
    pthread_mutex_unlock(&lock);
    if (is_ours) {
        table = load_or_build(slot->pattern, search, share);
    } else {
        search_begin_setup_phase(search, N_("Waiting for the pattern tables"));
        g_usleep(WAIT_MICROSECONDS);
        search_poll(search);
    }
    pthread_mutex_lock(&lock);
    if (is_ours) {
        slot->table = table;
        slot->in_progress = FALSE;
    }
}

gboolean pdb_cache_get(guint blank, Search *search, Partition *partition)
{
    Tables size = search->options.tables;
    double done = 0;
    guint covered = 1U << blank;

    pthread_mutex_lock(&lock);
    for (guint i = 0; i < MOST_PATTERNS && partitions[size][blank][i] != 0; i++) {
        Slot *slot = slot_of(partitions[size][blank][i], blank);
        while (slot->table == NULL && search_is_running(search))
            fill_slot(slot, search, shares[size][i]);
        if (slot->table != NULL)
            partition->tables[partition->count++] = pattern_table_ref(slot->table);
        covered ^= slot->pattern.cells;
        search->done = done += shares[size][i];
    }
    pthread_mutex_unlock(&lock);
    g_assert(covered == G_MAXUINT16);
    search_end_setup_phase(search);
    return search_is_running(search);
}

void partition_clear(Partition *partition)
{
    while (partition->count > 0)
        pattern_table_unref(partition->tables[--partition->count]);
}

gboolean pdb_cache_clear(GError **error)
{
    pthread_mutex_lock(&lock);
    for (gsize i = 0; i < G_N_ELEMENTS(slots); i++)
        g_clear_pointer(&slots[i].table, pattern_table_unref);
    pthread_mutex_unlock(&lock);
    return pattern_files_remove(error);
}
