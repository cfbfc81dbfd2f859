/* Which tiles make up each pattern, for each size of board that has tables. */
#pragma once

#include "puzzles/sliding/rules.h"
#include "puzzles/sliding/solver/patterns/table.h"

/* The heuristic is the greater of the sums of two partitions. */
enum { MOST_PATTERNS = 5, PARTITIONS = 2 };

/* Disjoint patterns that together have every tile. */
typedef struct {
    guint count;
    Pattern patterns[MOST_PATTERNS];
    PatternTable *tables[MOST_PATTERNS]; /* They are NULL until pdb_cache_get() sets them. */

    /* By the real board's cell: its cell on the rotated or reflected board of the patterns. */
    guint8 cell_in[MOST_CELLS];
} Partition;

gboolean partitions_exist(const SlidingRules *rules);

/* Returns the size that it chose, as the smallest boards have no large tables. */
Tables partitions_choose(const SlidingRules *rules, Tables size, Partition partitions[PARTITIONS]);

/* Releases their tables. */
void partitions_clear(Partition partitions[PARTITIONS]);
