#pragma once

#include "boards/board.h"

typedef enum {
    GAMETREE_TOOL_CHILD,
    GAMETREE_TOOL_SIBLING,
    GAMETREE_TOOL_LABEL,
    GAMETREE_TOOL_DELETE,
    GAMETREE_TOOL_BEST,
    GAMETREE_TOOL_WORST,
} GameTreeTool;

extern const Tool gametree_tools[];

void gametree_interpret_edit(const Scene *scene, const Input *input, Intent *intent);
