/* The sliding puzzle's own strategies. They need a start that can reach the goal. */
#pragma once

#include "search/strategy.h"

/* IDA* with linear conflict, moving tiles in place. */
extern const Strategy sliding_fast_idastar;

/* Places the tiles line by line. Quick on any size, and not shortest. */
extern const Strategy sliding_constructive;

/* Uses the pattern tables on 4×4. Elsewhere it tries IDA* briefly, and then goes row by row. */
extern const Strategy sliding_automatic;

/* Replaces the solution in the search's moves, if it finds a shorter one. Its work is bounded, and
 * does not depend on the clock. Stop ends the search, but a limit only ends the attempt. */
void sliding_shorten(const Problem *problem, const void *start, Search *search);

/* IDA* on pattern tables, for the boards that patterns/partitions.c lists. */
extern const Strategy sliding_patterns;

/* Whether it would start at once, with no table to load or build. */
gboolean sliding_patterns_are_ready(const Problem *problem, Tables size);
