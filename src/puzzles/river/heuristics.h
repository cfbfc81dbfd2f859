#pragma once

#include "search/problem.h"

extern const Heuristic heuristic_round_trips;

/* NULL-terminated. */
extern const Heuristic *const river_heuristics[];
