/* Parity: which half of all arrangements can reach a goal. */
#pragma once

#include "puzzle/diagnosis.h"
#include "puzzles/sliding/grid.h"

gboolean grid_can_reach(const Grid *start, const Grid *goal);

/* Draws uniformly from the arrangements that can reach the goal, other than the goal itself. */
Grid grid_shuffled(const Grid *goal, GRand *random);

void sliding_diagnose(const Position *position, Diagnosis *diagnosis);
