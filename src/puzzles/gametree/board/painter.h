#pragma once

#include "board/board.h"

/* Returns "Alpha-beta reads 5 of 8 leaves", but NULL until solved, as that may be an exercise, and
 * NULL for a search that does not prune. */
char *gametree_summary(const Scene *scene);
