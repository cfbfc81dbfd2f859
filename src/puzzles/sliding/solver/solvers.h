/* The sliding puzzle's own strategies. They need a start that can reach the goal. */
#pragma once

#include "search/strategy.h"

/* IDA* with linear conflict, moving tiles in place. */
extern const Strategy sliding_fast_idastar;

/* Places the tiles line by line. Quick on any size, and not shortest. */
extern const Strategy sliding_constructive;

/* On 4×4, the pattern tables. Elsewhere the first for a few seconds, and then the second. */
extern const Strategy sliding_automatic;
