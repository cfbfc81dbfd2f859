#pragma once

#include "board/board.h"

extern const Board sliding_board;
DECLARE_BOARD_PAINTERS(sliding);
