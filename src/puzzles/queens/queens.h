#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle queens_puzzle;
extern const Lesson queens_lesson;
