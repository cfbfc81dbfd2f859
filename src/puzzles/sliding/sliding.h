#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle sliding_puzzle;
extern const Lesson sliding_lesson;
