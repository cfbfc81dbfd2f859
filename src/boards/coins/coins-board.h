#pragma once

#include "boards/board.h"

extern const Board coins_board;
