/* Where the unfolded nodes of a round lie. The layout is made from the finished tree, so a node has
 * its place before it is created. While the nodes are few, a view may gather them closer. */
#pragma once

#include "views/tree/folds.h"

#define NO_SPOT G_MAXUINT32

typedef struct {
    TreeIndex node;
    guint32 parent; /* The index of its parent's spot. */
    guint32 row;    /* It is the depth, less any depths that are left out above. */
    double column;
    double lag;        /* While it slides to its column, it is drawn this many columns from it. */
    guint32 folded;    /* How many of the nodes created by the cursor are folded under it. */
    gboolean has_fold; /* Some are, by the end of the round. */

    /* Private. */
    double final_column;
    gboolean left_out; /* It is not among the gathered spots, so its column means nothing. */
} Spot;

typedef struct {
    GArray *spots;       /* Row by row, and from left to right. */
    GArray *depths;      /* Of guint32: the first spot of each row, and then the end. */
    double left, right;  /* The outermost columns of the finished tree. */
    guint kept, dropped; /* These count the round's nodes that are created by the cursor. */
    gboolean whole;      /* Nothing is folded. */
    gboolean close_rows; /* A low view sets this, to show more depths. */

    /* Private. */
    const TreeFolds *folds;
    guint32 *spot_of;
    TreeIndex counted;
    gboolean gathered;
} TreeLayout;

/* The folds must outlive the layout. When they change, make a new layout. */
TreeLayout *tree_layout_new(const TreeFolds *folds);
/* Lists the spots without placing them, in time that does not grow with the folded nodes. Only
 * the spots and their rows can be read from it. */
TreeLayout *tree_layout_new_outline(const TreeFolds *folds);
/* The copy can seek on another thread. */
TreeLayout *tree_layout_copy(const TreeLayout *layout);
void tree_layout_free(TreeLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TreeLayout, tree_layout_free)

/* Places the TreeLayouts of a search's rounds so that the same moves lead to the same place in
 * each. It changes nothing if their nodes together would be wider than the folds allow. */
void tree_layouts_align(GPtrArray *layouts);

/* Updates the counts for a cursor, in time that grows with how far the cursor has moved. */
void tree_layout_seek(TreeLayout *layout, Instant cursor);

/* Lays out the chosen spots as if there were no others or, if `chosen` is NULL, returns all to
 * their final columns. `chosen` holds ascending indices, with the roots and every chosen spot's
 * parent. A spot that moves gets a lag, so that it is still drawn where it was. Returns FALSE if
 * none can have moved. */
gboolean tree_layout_gather(TreeLayout *layout, const GArray *chosen);

/* Takes away a spot's lag by moving the whole drawing. Returns how many columns it moved. */
double tree_layout_catch_up(TreeLayout *layout, const Spot *spot);

/* Multiplies every lag by `share`. Returns FALSE once no spot lags. */
gboolean tree_layout_ease(TreeLayout *layout, double share);

/* How many columns a row needs. */
double tree_layout_row_width(const TreeLayout *layout, guint row);

/* A node's own spot, or that of the nearest node above it that has one. */
const Spot *tree_layout_spot_of(const TreeLayout *layout, TreeIndex node);

static inline Spot *tree_layout_spot(const TreeLayout *layout, guint32 index)
{
    return &g_array_index(layout->spots, Spot, index);
}

static inline gboolean tree_layout_has_spot(const TreeLayout *layout, TreeIndex node)
{
    return tree_layout_spot_of(layout, node)->node == node;
}

static inline guint tree_layout_depths(const TreeLayout *layout)
{
    return layout->depths->len - 1;
}

static inline guint32 tree_layout_first_at(const TreeLayout *layout, guint depth)
{
    return g_array_index(layout->depths, guint32, depth);
}
