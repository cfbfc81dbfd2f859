#pragma once

#include "board/board.h"

extern const Board gametree_board;
