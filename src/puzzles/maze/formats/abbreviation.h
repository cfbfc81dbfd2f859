/* Stands in for the text of a large maze, as large-position.h describes. */
#pragma once

#include "puzzle/position.h"

gsize maze_measure(const Position *position);

/* The size and a digest of the cells, the start and the goals, as "512×512 9f2c…". */
char *maze_abbreviate(const Position *position);
