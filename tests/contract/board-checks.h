/* A check that every board must pass, for use on any position and at any size. */
#pragma once

#include "board/board.h"

/* Each item is named, lies in the scene and clear of the caption, and is hit at its centre. */
void assert_items_are_reachable(const Board *board, const Scene *scene);
