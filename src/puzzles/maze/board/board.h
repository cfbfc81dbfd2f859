#pragma once

#include "board/board.h"

extern const Board maze_board;
DECLARE_BOARD_PAINTERS(maze);

/* Where the figure is, part of the way through the scene's change. */
Point maze_figure_centre(const Scene *scene);
