/* What pruning saves on a constraint problem: the candidates under ever stricter ways of making
 * them, down to the placements that backtracking really makes. */
#pragma once

#include "puzzle/answer/query.h"

/* The search that the last rung takes, within these limits. */
Query pruning_levels_query(const SearchLimits *limits);

/* Of PruningLevel, from the result of that search. */
GArray *pruning_levels_new(const Position *start, const SearchResult *result);

/* "2,056", or "at least 9,000,000"; translated. */
char *pruning_level_describe(const PruningLevel *level);
