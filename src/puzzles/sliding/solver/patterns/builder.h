#pragma once

#include "puzzles/sliding/solver/patterns/table.h"

/* Fills a new table on the search's threads, and raises its `done` by `share`. It takes as much
 * memory again meanwhile, outside the budget. FALSE if the search ended first. */
gboolean pattern_table_build(PatternTable *table, Search *search, double share);
