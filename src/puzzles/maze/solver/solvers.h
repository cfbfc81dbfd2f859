#pragma once

#include "search/strategy.h"

extern const Strategy maze_automatic;
extern const Strategy *const maze_own_strategies[];
