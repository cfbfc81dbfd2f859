#pragma once

#include "puzzles/puzzle.h"

extern const Puzzle sliding_puzzle;
extern const Lesson sliding_lesson;
