/* The three river crossings. */
#pragma once

#include "puzzle/puzzle.h"

/* In playback: long enough to board, cross and land. */
#define CROSSING_SECONDS 1.7

extern const Puzzle missionaries_puzzle;
extern const Lesson missionaries_lesson;
extern const Puzzle couples_puzzle;
extern const Lesson couples_lesson;
extern const Puzzle farmer_puzzle;
extern const Lesson farmer_lesson;
