#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle coins_puzzle;
extern const Lesson coins_lesson;
