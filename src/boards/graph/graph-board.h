#pragma once

#include "boards/board.h"

extern const Board graph_board;
