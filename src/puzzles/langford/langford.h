#pragma once

#include "puzzles/puzzle.h"

extern const Puzzle langford_puzzle;
