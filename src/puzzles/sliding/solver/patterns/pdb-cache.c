#include "puzzles/sliding/solver/patterns/pdb-cache.h"

#include "puzzles/sliding/solver/patterns/file.h"

#include <glib/gi18n.h>
#include <pthread.h>

#define WAIT_MICROSECONDS 2000

typedef struct {
    PatternTable *table;
    Pattern pattern;
    gboolean in_progress; /* Some search is loading or building it. */
} Slot;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static GSList *slots;

/* Needs the lock. */
static Slot *slot_of(Pattern pattern)
{
    for (GSList *link = slots; link != NULL; link = link->next)
        if (pattern_equal(((Slot *)link->data)->pattern, pattern))
            return link->data;
    slots = g_slist_prepend(slots, g_memdup2(&(Slot){.pattern = pattern}, sizeof(Slot)));
    return slots->data;
}

/* Needs the lock. The work of filling a slot grows with the number of placements of its tiles. */
static double work_of(const Slot *slot)
{
    double placements = 1;
    for (guint tile = 0; tile < cells_count(slot->pattern.cells); tile++)
        placements *= board_cells(slot->pattern.board) - tile;
    return slot->table == NULL ? placements : 0;
}

/* Needs the lock. A pattern that is in both partitions counts once. */
static double work_left(const Partition partitions[PARTITIONS])
{
    g_autoptr(GPtrArray) seen = g_ptr_array_new();
    double work = 0;
    for (const Partition *partition = partitions; partition < partitions + PARTITIONS;
         partition++) {
        for (guint i = 0; i < partition->count; i++) {
            Slot *slot = slot_of(partition->patterns[i]);
            work += g_ptr_array_find(seen, slot, NULL) ? 0 : work_of(slot);
            g_ptr_array_add(seen, slot);
        }
    }
    return work;
}

gboolean pdb_cache_holds(const Partition partitions[PARTITIONS])
{
    pthread_mutex_lock(&lock);
    gboolean holds = work_left(partitions) == 0;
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

gboolean pdb_cache_get(Partition partitions[PARTITIONS], Search *search)
{
    pthread_mutex_lock(&lock);
    double work = MAX(1, work_left(partitions)), done = 0;

    for (Partition *partition = partitions; partition < partitions + PARTITIONS; partition++) {
        for (guint i = 0; i < partition->count; i++) {
            Slot *slot = slot_of(partition->patterns[i]);
            double share = MIN(work_of(slot) / work, 1 - done);
            while (slot->table == NULL && search_is_running(search))
                fill_slot(slot, search, share);
            if (slot->table != NULL)
                partition->tables[i] = pattern_table_ref(slot->table);
            search->done = done += share;
        }
    }
    pthread_mutex_unlock(&lock);
    search_end_setup_phase(search);
    return search_is_running(search);
}

gboolean pdb_cache_clear(GError **error)
{
    pthread_mutex_lock(&lock);
    for (GSList *link = slots; link != NULL; link = link->next)
        g_clear_pointer(&((Slot *)link->data)->table, pattern_table_unref);
    pthread_mutex_unlock(&lock);
    return pattern_files_remove(error);
}
