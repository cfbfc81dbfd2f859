#pragma once

#include "boards/board.h"

extern const Board tictactoe_board;
