#pragma once

#include "board/board.h"

/* Counts the leaves that the scene's search has read, as in "Alpha-beta reads 5 of 8 leaves" at its
 * end. Returns NULL if the scene shows no search. */
char *gametree_summary(const Scene *scene);
