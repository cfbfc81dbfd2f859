#pragma once

#include "boards/board.h"

extern const Board langford_board;
