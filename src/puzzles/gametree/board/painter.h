#pragma once

#include "board/board.h"

/* "Alpha-beta reads 5 of 8 leaves"; NULL until the tree is solved, as it may be an exercise. */
char *gametree_tally(const Scene *scene);
