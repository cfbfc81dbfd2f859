/* Play on the maze's board: walking by keys, by clicks and by dragging the figure. */
#pragma once

#include "puzzles/maze/board/layout.h"

void maze_interpret_play(const Scene *scene, const Input *input, Intent *intent);
