/* The distances to the nearest goal, as if there were no walls and all ground were plain. */
#pragma once

#include "search/problem.h"

/* Manhattan distance overestimates with eight directions, and says so there. */
const Heuristic *const *maze_heuristics(guint directions);
const Heuristic *maze_default_heuristic(guint directions);
