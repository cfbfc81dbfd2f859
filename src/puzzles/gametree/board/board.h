#pragma once

#include "board/board.h"

extern const Board gametree_board;
DECLARE_BOARD_PAINTERS(gametree);
