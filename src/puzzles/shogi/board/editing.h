/* What clicks, drags, keys and tools mean in Set Up. The kings stay on the board, and no piece is
 * made or lost, as the move generator requires. */
#pragma once

#include "board/board.h"

typedef enum {
    TOOL_FLIP,
    TOOL_CHANGE_OWNER,
    TOOL_TO_HAND,
    TOOL_REMOVE,
    TOOL_PASS_TURN,
    TOOL_TAKE_BACK,
    TOOL_CLEAR,
    TOOL_OPENING,
    SHOGI_TOOLS,
} ShogiTool;

extern const Tool shogi_tools[SHOGI_TOOLS + 1];

void shogi_interpret_edit(const Scene *scene, const Input *input, Intent *intent);
