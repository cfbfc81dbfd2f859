/* Lower bounds on the moves left, each at least as large as the one before. */
#pragma once

#include "puzzles/sliding/rules.h"

extern const Heuristic heuristic_manhattan;
extern const Heuristic heuristic_linear_conflict;
extern const Heuristic *const sliding_heuristics[];

/* These give the extra moves that the tiles in their goal line need to get past each other. */
guint sliding_row_conflict(const SlidingRules *rules, const guint8 *tiles, guint row);
guint sliding_column_conflict(const SlidingRules *rules, const guint8 *tiles, guint column);
