/* A quick test for mate by a drop next to the king, which is how most games end. */
#pragma once

#include "puzzles/shogi/rules/movegen.h"

/* The player to move must not be in check. It may miss a mate, and then gives NO_SHOGI_MOVE. */
ShogiMove find_mating_drop(const ShogiPosition *position);
