#pragma once

#include "board/board.h"

extern const Board coins_board;
