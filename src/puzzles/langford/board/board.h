#pragma once

#include "board/board.h"

extern const Board langford_board;
