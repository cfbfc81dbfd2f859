#pragma once

#include "search/strategy.h"

/* Runs a strategy as the options of a new search ask, and sees to what all strategies share: the
 * trace, finding all solutions, and the size of a space that holds none. */
void solve_problem(const Strategy *strategy, const Problem *problem, const void *start,
                   Search *search);
