#pragma once

#include "boards/board.h"

extern const Board connect4_board;
