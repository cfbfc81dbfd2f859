#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle gametree_puzzle;
extern const Lesson gametree_lesson;
