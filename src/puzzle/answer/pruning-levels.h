/* Shows what pruning saves on a constraint problem. Each level counts the candidates under a
 * stricter way of making them, down to the placements that backtracking really makes. */
#pragma once

#include "puzzle/answer/query.h"

/* The search that counts the last level, within these limits. */
Query pruning_levels_query(const SearchLimits *limits);

/* Returns a GArray of PruningLevel, given the result of that search. */
GArray *pruning_levels_new(const Position *start, const SearchResult *result);

/* The translated count, such as "2,056" or "at least 9,000,000". */
char *pruning_level_describe(const PruningLevel *level);
