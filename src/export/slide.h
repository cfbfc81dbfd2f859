/* A picture of one step of a search. Those of one search have one size and one legend, so that
 * nothing jumps when they are shown in turn. */
#pragma once

#include "export/export.h"

/* Gives the export its heading and its frame. `summary` names the strategy, and `size` must not
 * depend on the step. */
void slide_fill_in(Export *export, const Recording *recording, const char *summary, Point size);

/* A bit for each Mark that the node has at some step. */
guint slide_keys_of(const TreeNode *node);
