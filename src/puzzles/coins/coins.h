#pragma once

#include "puzzles/puzzle.h"

extern const Puzzle coins_puzzle;
extern const Lesson coins_lesson;
