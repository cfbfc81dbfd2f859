#pragma once

#include "board/board.h"

extern const Board jugs_board;
DECLARE_BOARD_PAINTERS(jugs);
