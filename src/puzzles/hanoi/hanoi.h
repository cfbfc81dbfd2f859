#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle hanoi_puzzle;
extern const Lesson hanoi_lesson;
