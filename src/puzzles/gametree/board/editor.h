#pragma once

#include "board/board.h"
#include "puzzles/gametree/rules.h"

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

/* Returns "Alpha-beta reads 5 of 8 leaves", or the same of minimax unless the search `prunes`. */
char *gametree_describe_reading(gboolean prunes, guint read, guint all);
