/* What the tools, clicks and keys of Edit do to a graph. */
#pragma once

#include "board/board.h"

extern const Tool graph_tools[];

void graph_interpret_edit(const Scene *scene, const Input *input, Intent *intent);
