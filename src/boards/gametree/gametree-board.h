#pragma once

#include "boards/board.h"

extern const Board gametree_board;
