#pragma once

#include "board/game/game-painter.h"

extern const Board shogi_board;
DECLARE_BOARD_PAINTERS(shogi);
