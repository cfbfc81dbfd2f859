#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle graph_puzzle;
extern const Lesson graph_lesson;
