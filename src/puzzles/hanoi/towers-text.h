/* Writing positions. */
#pragma once

#include "puzzles/hanoi/towers.h"

/* Each disk's peg, the smallest first: "AAC". */
char *towers_format(Towers towers, guint disks);

/* A line for each peg, from the bottom up: "A: 2 1". */
char *towers_format_stacks(Towers towers, guint disks, guint pegs);
