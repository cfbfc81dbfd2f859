#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle connect4_puzzle;
extern const Lesson connect4_lesson;

/* A middle game that could have been played, has no obvious move, and is solved in a moment. */
Position *connect4_shuffle(const Position *unwanted, GRand *random);

/* The exact solver. It always has a best move so far, and ends with a best line. */
extern const Strategy connect4_automatic;
extern const Strategy connect4_bitboard;
