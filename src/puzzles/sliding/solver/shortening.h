#pragma once

#include "puzzles/sliding/rules.h"
#include "search/search.h"

/* Replaces the solution in the search's moves, if it finds a shorter one. Its work is bounded, and
 * does not depend on the clock. Stop ends the search, but a limit only ends the attempt. */
void sliding_shorten(const Problem *problem, const void *start, Search *search);
