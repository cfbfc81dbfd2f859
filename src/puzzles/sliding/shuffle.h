/* Random positions, at any distance from the goal or at a chosen one. See DifficultyInfo. */
#pragma once

#include "puzzle/puzzle.h"

Position *sliding_shuffle(const Position *position, GRand *random);
Position *sliding_shuffle_to(const Position *position, Difficulty difficulty, GRand *random);
guint sliding_greatest_distance(const Position *position);
