/* Random maps. In each of them the goal can be reached by straight steps. */
#pragma once

#include "puzzles/maze/rules.h"

/* Only the directions and the generator of `setup` are used. */
Position *maze_generate(MazeSetup setup, guint width, guint height, GRand *random);

/* Keeps the size, the directions and the generator. */
Position *maze_shuffle(const Position *position, GRand *random);
