/* The pattern databases that this process has loaded. They are outside the memory budget. All these
 * functions are thread-safe. */
#pragma once

#include "puzzles/sliding/solver/patterns/table.h"

enum { MOST_PATTERNS = 3 };

/* Disjoint patterns that together have every tile. */
typedef struct {
    guint count;
    PatternTable *tables[MOST_PATTERNS];
} Partition;

/* Whether there are partitions for this goal cell of the blank. A rotation or a reflection takes
 * any other cell to one that has them. */
gboolean pdb_cache_covers(guint blank);

gboolean pdb_cache_holds(Tables size, guint blank);
/* Loads or builds any missing tables. That does not count against the time limit, or a short limit
 * would never let a table be finished. Returns FALSE if the search ended first. */
gboolean pdb_cache_get(guint blank, Search *search, Partition *partition);
void partition_clear(Partition *partition);

/* Drops the tables from memory and from disk. A running search keeps those that it has. */
gboolean pdb_cache_clear(GError **error);
