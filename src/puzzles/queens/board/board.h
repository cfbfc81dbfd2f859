#pragma once

#include "board/board.h"

extern const Board queens_board;
DECLARE_BOARD_PAINTERS(queens);
Rect queens_thumbnail_square(const Position *position, Move move, Rect area);
