#pragma once

#include "boards/board.h"

extern const Board sliding_board;
