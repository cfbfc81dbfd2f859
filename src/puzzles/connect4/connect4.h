#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle connect4_puzzle;
extern const Lesson connect4_lesson;
