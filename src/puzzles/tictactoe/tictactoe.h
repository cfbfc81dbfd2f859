#pragma once

#include "puzzles/puzzle.h"

extern const Puzzle tictactoe_puzzle;

const char *tictactoe_square_name(guint square); /* Translated. */
