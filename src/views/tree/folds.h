/* Which nodes of one round show their children. The rest fold theirs into a count. */
#pragma once

#include "study/recording/recording.h"

/* Which nodes are part of the tree at all. */
typedef enum {
    SHOW_KEPT,
    SHOW_ALL,
    SHOW_PRUNED_FOLDED, /* Like SHOW_ALL, but pruned leaves stay folded until clicked. */
    SHOW_SOLUTION,
    SHOW_CROSSES, /* Like SHOW_KEPT, with a cross on a node's board for each rejected move. */
} TreeFilter;

/* Chooses the nodes to show, for a view of the recording's solution or of its search. */
TreeFilter tree_filter_for(const Recording *recording, gboolean for_solution,
                           gboolean with_dropped);

/* Depths that are left out of a long path, which goes on from the node `above` at `below`. */
typedef struct {
    guint first, end; /* Both are 0 if nothing is left out. */
    TreeIndex above, below;
} DepthGap;

typedef struct {
    const Trace *trace;
    Round round;
    TreeFilter showing;
    DepthGap gap;
    double columns;        /* If it is not 0, the layout squeezes the tree into this width. */
    gboolean centres_root; /* The root then stays in column 0, the middle of that width. */

    /* Private. */
    guint8 *open;
    gboolean by_picking;
} TreeFolds;

/* Opens the solution's path, and then nodes in the order they were visited, for as long as no depth
 * shows more than `breadth` nodes. A small tree is opened completely. */
TreeFolds *tree_folds_new(const Trace *trace, guint round, guint breadth, TreeFilter showing);

/* Shows the roots, and no other node until it is picked. */
TreeFolds *tree_folds_new_for_picking(const Trace *trace, guint round, TreeFilter showing);
void tree_folds_pick(TreeFolds *folds, TreeIndex node, gboolean is_shown);

void tree_folds_free(TreeFolds *folds);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TreeFolds, tree_folds_free)

/* These carry the open nodes over to the same round of another run of the same search. */
GBytes *tree_folds_save(const TreeFolds *folds);
void tree_folds_restore(TreeFolds *folds, GBytes *saved);

/* Shows a node's children, with the path to it and, if they are few, all that lies below. */
void tree_folds_open(TreeFolds *folds, TreeIndex node);

static inline gboolean tree_folds_is_open(const TreeFolds *folds, TreeIndex node)
{
    return folds->by_picking || folds->open[node - folds->round.first];
}

static inline gboolean tree_folds_counts(const TreeFolds *folds, const TreeNode *node)
{
    return folds->showing == SHOW_ALL || folds->showing == SHOW_PRUNED_FOLDED ||
           node->solved != NEVER ||
           (folds->showing != SHOW_SOLUTION && !tree_node_is_dropped(node));
}

/* Whether a node is drawn if there is the space for it. */
gboolean tree_folds_offers(const TreeFolds *folds, const TreeNode *node);

/* Whether a child of an open node is drawn, and not folded into a count. */
gboolean tree_folds_places(const TreeFolds *folds, const TreeNode *node);
