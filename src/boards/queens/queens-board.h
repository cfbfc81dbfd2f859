#pragma once

#include "boards/board.h"

extern const Board queens_board;
