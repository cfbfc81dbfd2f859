#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle maze_puzzle;
