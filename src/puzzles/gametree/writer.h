#pragma once

#include "puzzle/position.h"

/* One line, that `gametree_read` takes back. */
char *gametree_write(const Position *position);
/* A line for each node, under its parent. */
char *gametree_write_board(const Position *position);
