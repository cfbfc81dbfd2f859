#pragma once

#include "board/board.h"

extern const Board maze_board;
DECLARE_BOARD_PAINTERS(maze);
