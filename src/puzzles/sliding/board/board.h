#pragma once

#include "board/board.h"

extern const Board sliding_board;
