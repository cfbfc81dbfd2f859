#pragma once

#include "board/board.h"

extern const Board hanoi_board;
