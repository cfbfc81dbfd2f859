/* The Tower of Hanoi's own strategies. */
#pragma once

#include "search/strategy.h"

/* No search at all. Shortest on three pegs; on four it splits the tower as Frame and Stewart do. */
extern const Strategy hanoi_recursive;

/* Breadth-first from both ends, over a table of every state. Four pegs only. */
extern const Strategy hanoi_bidirectional;

/* Whichever of them proves the shortest, and the first as a last resort. */
extern const Strategy hanoi_automatic;
