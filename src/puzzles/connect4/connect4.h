#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle connect4_puzzle;
extern const Lesson connect4_lesson;

/* Gives a plausible middle game that has no forced move and is quick to solve. */
Position *connect4_shuffle(const Position *unwanted, GRand *random);

/* The exact solver. It always has a best move so far, and ends with a best line. */
extern const Strategy connect4_automatic;
extern const Strategy connect4_bitboard;
