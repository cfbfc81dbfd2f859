#pragma once

#include "search/search.h"

/* Counts the shortest solutions of a solvable problem, and lists those that the search wants. It
 * measures them as the strategy that ran does, by cost or by the number of moves. */
void count_solutions(const Problem *problem, const void *start, Search *search);
