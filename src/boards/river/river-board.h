#pragma once

#include "boards/board.h"

extern const Board missionaries_board;
extern const Board couples_board;
extern const Board farmer_board;
