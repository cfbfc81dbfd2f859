#pragma once

#include "board/board.h"

extern const Board coins_board;
DECLARE_BOARD_PAINTERS(coins);
