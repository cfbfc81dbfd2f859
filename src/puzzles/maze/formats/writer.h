#pragma once

#include "puzzle/position.h"

char *maze_format(const Position *position);
char *maze_format_board(const Position *position);
