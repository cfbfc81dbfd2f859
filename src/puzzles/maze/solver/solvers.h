#pragma once

#include "search/strategy.h"

extern const Strategy maze_automatic;
extern const Strategy maze_jps;
extern const Strategy maze_fast_jps; /* Only `auto` runs it. */
extern const Strategy *const maze_own_strategies[];

gboolean maze_has_uniform_costs(const Problem *problem);
