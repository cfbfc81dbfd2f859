#pragma once

#include "puzzles/puzzle.h"

extern const Puzzle connect4_puzzle;
extern const Lesson connect4_lesson;
