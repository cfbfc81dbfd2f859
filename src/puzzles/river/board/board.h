#pragma once

#include "board/board.h"

extern const Board missionaries_board;
extern const Board couples_board;
extern const Board farmer_board;
DECLARE_BOARD_PAINTERS(river);
