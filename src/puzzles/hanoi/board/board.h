#pragma once

#include "board/board.h"

extern const Board hanoi_board;
DECLARE_BOARD_PAINTERS(hanoi);
