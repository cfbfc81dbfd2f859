/* Where the unfolded nodes of a round lie. The layout is made from the finished tree, so a node has
 * its place before it is created and never moves. */
#pragma once

#include "views/tree/folds.h"

#define NO_SPOT G_MAXUINT32

typedef struct {
    TreeIndex node;
    guint32 parent; /* The index of its parent's spot. */
    double column;
    guint32 folded; /* How many of the nodes created by the cursor are folded under it. */
} Spot;

typedef struct {
    GArray *spots;  /* Depth by depth, and from left to right. */
    GArray *depths; /* Of guint32: the first spot of each depth, and then the end. */
    double left, right;
    guint kept, dropped; /* These count the round's nodes that are created by the cursor. */
    gboolean whole;      /* Nothing is folded. */

    /* Private. */
    const TreeFolds *folds;
    guint32 *spot_of;
    TreeIndex counted;
} TreeLayout;

/* The folds must outlive the layout. When they change, make a new layout. */
TreeLayout *tree_layout_new(const TreeFolds *folds);
void tree_layout_free(TreeLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TreeLayout, tree_layout_free)

/* Updates the counts for a cursor, in time that grows with how far the cursor has moved. */
void tree_layout_seek(TreeLayout *layout, Instant cursor);

/* A node's own spot, or that of the nearest node above it that has one. */
const Spot *tree_layout_spot_of(const TreeLayout *layout, TreeIndex node);

static inline Spot *tree_layout_spot(const TreeLayout *layout, guint32 index)
{
    return &g_array_index(layout->spots, Spot, index);
}

static inline guint tree_layout_depths(const TreeLayout *layout)
{
    return layout->depths->len - 1;
}

static inline guint32 tree_layout_first_at(const TreeLayout *layout, guint depth)
{
    return g_array_index(layout->depths, guint32, depth);
}
