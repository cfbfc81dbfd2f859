#pragma once

#include "board/board.h"

extern const Board jugs_board;
