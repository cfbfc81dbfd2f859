#pragma once

#include "board/board.h"

/* Returns "Alpha-beta reads 5 of 8 leaves", but NULL until solved, as that may be an exercise. */
char *gametree_summary(const Scene *scene);
