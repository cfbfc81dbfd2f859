/* The sliding puzzle's own strategies. They need a start that can reach the goal. */
#pragma once

#include "search/strategy.h"

/* On a board with more cells a proof can take hours, so pattern tables are used only on request. */
enum { MOST_CELLS_PROVED = 16 };

/* IDA* with linear conflict, moving tiles in place. */
extern const Strategy sliding_fast_idastar;

/* Places the tiles line by line. Quick on any size, and not shortest. */
extern const Strategy sliding_constructive;

/* Ever wider beam searches, in turn with IDA*. It uses all of a time limit, and without one does a
 * fixed amount of work. At a limit it gives the best solution so far. */
extern const Strategy sliding_anytime;

/* Uses any pattern tables up to MOST_CELLS_PROVED, and otherwise `sliding_anytime`. */
extern const Strategy sliding_automatic;

/* Replaces the solution in the search's moves, if it finds a shorter one. Its work is bounded, and
 * does not depend on the clock. Stop ends the search, but a limit only ends the attempt. */
void sliding_shorten(const Problem *problem, const void *start, Search *search);

/* IDA* on pattern tables, for the boards that patterns/partitions.c lists. */
extern const Strategy sliding_patterns;

/* Whether it would start at once, with no table to load or build. */
gboolean sliding_patterns_are_ready(const Problem *problem, Tables size);
