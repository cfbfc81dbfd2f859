#pragma once

#include "puzzle/puzzle.h"

extern const Strategy shogi_automatic;
extern const Strategy *const shogi_own_strategies[];
extern const Level shogi_levels[];
