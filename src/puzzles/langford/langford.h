#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle langford_puzzle;
extern const Lesson langford_lesson;
