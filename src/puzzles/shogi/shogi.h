#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle shogi_puzzle;
