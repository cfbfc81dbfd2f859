#pragma once

#include "board/board.h"

extern const Board graph_board;
