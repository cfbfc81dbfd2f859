/* Comparison training, after Hoki: a shallow search of each move should rank the teacher's first.
 */
#pragma once

#include "puzzles/shogi/learning/optimiser.h"
#include "puzzles/shogi/learning/self-play.h"

/* Adds the gradient of the example's loss, which is taken at the ends of the shallow searches. */
void compare_moves(Engine *engine, const Weights *weights, const TrainingExample *example,
                   Gradient *gradient);
