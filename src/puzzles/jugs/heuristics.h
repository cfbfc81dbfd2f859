#pragma once

#include "search/problem.h"

/* NULL-terminated; the default first. */
extern const Heuristic *const jugs_heuristics[];
