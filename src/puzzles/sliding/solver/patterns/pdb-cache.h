/* The pattern tables that this process holds. They stand outside the memory budget. Safe on any
 * thread. */
#pragma once

#include "puzzles/sliding/solver/patterns/table.h"

enum { MOST_PATTERNS = 3 };

/* Patterns that between them have every tile once. */
typedef struct {
    guint count;
    PatternTable *tables[MOST_PATTERNS];
} Partition;

/* The cells that there are partitions for, as the blank's home. A turn or a reflection takes any
 * other cell to one of them. */
gboolean pdb_cache_covers(guint blank);

gboolean pdb_cache_holds(Tables size, guint blank);
/* Loads or builds what the shelf lacks. That does not count against the time limit, or a short one
 * would never see a table finished. FALSE if the search ended first. */
gboolean pdb_cache_get(guint blank, Search *search, Partition *partition);
void partition_clear(Partition *partition);

/* Empties the shelf and the cache. A search keeps the tables that it has. */
gboolean pdb_cache_clear(GError **error);
