/* The caption of a search tree, as translated plain text that the caller frees. */
#pragma once

#include "study/recording/recording.h"
#include "views/tree/layout.h"

/* "15 nodes, and 16 dropped" */
char *tree_counts(const Recording *recording, const TreeLayout *layout);

/* How to read the tree, such as "f = g + h". It is NULL if nothing needs saying. */
char *tree_reading_hint(const Recording *recording, const TreeLayout *layout);

/* "Breadth-first search: 15 nodes, and 16 dropped", with how to read it. */
char *tree_caption(const Recording *recording, const TreeLayout *layout, const char *method);

/* "depths 3 to 19 are left out" */
char *tree_gap_name(const DepthGap *gap);

/* Says what is folded at the layout's cursor, or returns NULL if nothing is. */
char *tree_folding_note(const TreeLayout *layout);

/* "Round 2 of 5, bound 21" */
char *tree_round_name(const Recording *recording, guint round);
