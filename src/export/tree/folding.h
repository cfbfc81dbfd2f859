/* Picks as many nodes of one round as fit a space. Sizes are in the tree's units. */
#pragma once

#include "views/tree/scene.h"

/* How far a row's text, and its counts, reach below its cards. */
typedef struct {
    double text, foot;
} RowDepth;

/* Deepens a row to hold a spot. */
void row_depth_include(RowDepth *depth, const Recording *recording, const Spot *spot);

typedef struct {
    const Recording *recording;
    TreeFilter showing;
    double columns;
    double height; /* From the top of the root's card. */
    double card_height;
    double headroom; /* The space that each row needs above its cards. */
    RowDepth least_depth;
    gboolean centres_root;
    Instant first, last; /* The steps whose nodes come first, or 0 for none. */
} TreeSpace;

/* The roots are shown even if they do not fit. */
TreeFolds *tree_fold_to_fit(const TreeSpace *space, guint round);

/* Sets the rows of `spacing`, with `extra` added between them, and returns their height. That is
 * INFINITY if there are too many. */
double tree_space_rows(const TreeSpace *space, const TreeLayout *layout, double extra,
                       TreeSpacing *spacing);
