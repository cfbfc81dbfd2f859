/* Judging and choosing start positions. */
#pragma once

#include "puzzles/river/rules.h"

/* The safe position that moves the fewest figures, with a rower by the boat if it can. */
Position *river_nearest_safe(const Position *position);

/* The same position if no other start has a solution. */
Position *river_shuffle(const Position *position, GRand *random);

void river_diagnose(const Position *position, Diagnosis *diagnosis);
