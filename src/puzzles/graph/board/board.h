#pragma once

#include "board/board.h"

extern const Board graph_board;
DECLARE_BOARD_PAINTERS(graph);

extern const Tool graph_tools[];
void graph_interpret_edit(const Scene *scene, const Input *input, Intent *intent);
