#pragma once

#include "search/problem.h"

extern const Heuristic hanoi_blocking;

/* NULL-terminated, the weakest first. */
extern const Heuristic *const hanoi_heuristics[];
