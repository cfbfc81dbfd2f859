#pragma once

#include "board/board.h"

extern const Board connect4_board;
