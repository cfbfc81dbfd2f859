/* The pattern databases that this process has loaded. They are outside the memory budget. All these
 * functions are thread-safe. */
#pragma once

#include "puzzles/sliding/solver/patterns/partitions.h"

gboolean pdb_cache_holds(const Partition partitions[PARTITIONS]);
/* Sets the partitions' tables, and loads or builds any missing ones. That does not count against
 * the time limit, or a short limit would never let a table be finished. Returns FALSE if the search
 * ended first. */
gboolean pdb_cache_get(Partition partitions[PARTITIONS], Search *search);

/* Drops the tables from memory and from disk. A running search keeps those that it has. */
gboolean pdb_cache_clear(GError **error);
