#pragma once

#include "puzzle/position.h"

/* A middle game that could have been played, has no obvious move, and is solved in a moment. */
Position *connect4_shuffle(const Position *unwanted, GRand *random);
