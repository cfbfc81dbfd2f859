#pragma once

#include "search/strategy.h"

/* Runs a strategy on a new search, and adds the work that all strategies share: finding all the
 * solutions, and counting the states of a space that has none. */
void solve_problem(const Strategy *strategy, const Problem *problem, const void *start,
                   Search *search);
