#pragma once

#include "boards/board.h"

extern const Board hanoi_board;
