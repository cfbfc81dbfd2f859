#pragma once

#include "puzzles/puzzle.h"

extern const Puzzle queens_puzzle;
