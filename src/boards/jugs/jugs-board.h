#pragma once

#include "boards/board.h"

extern const Board jugs_board;
