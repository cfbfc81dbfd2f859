#pragma once

#include "board/board.h"

extern const Board tictactoe_board;
