#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle tictactoe_puzzle;
extern const Lesson tictactoe_lesson;

const char *tictactoe_square_name(guint square); /* Translated. */
