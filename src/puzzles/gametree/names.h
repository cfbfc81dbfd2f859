#pragma once

#include "puzzles/gametree/rules.h"

/* Names the nodes that were given no name. Inner nodes take the free letters, level by level: A to
 * Z, then AA. A leaf takes its parent's name and its own number, as in B2. */
void gametree_name_the_rest(GameTree *tree);
