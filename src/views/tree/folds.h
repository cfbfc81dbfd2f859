/* Which nodes of one round show their children. The rest fold theirs into a count. */
#pragma once

#include "study/recording/recording.h"

/* Which nodes are part of the tree at all. */
typedef enum {
    SHOW_KEPT,
    SHOW_ALL,
    SHOW_PRUNED_FOLDED, /* Like SHOW_ALL, but pruned leaves stay folded until clicked. */
    SHOW_SOLUTION,
} TreeFilter;

/* Chooses the nodes to show, for a view of the recording's solution or of its search. */
TreeFilter tree_filter_for(const Recording *recording, gboolean for_solution,
                           gboolean with_dropped);

typedef struct {
    const Trace *trace;
    Round round;
    TreeFilter showing;
    guint8 *open; /* Private. */
} TreeFolds;

/* Opens the solution's path, and then nodes in the order they were visited, for as long as no depth
 * shows more than `breadth` nodes. A small tree is opened completely. */
TreeFolds *tree_folds_new(const Trace *trace, guint round, guint breadth, TreeFilter showing);
void tree_folds_free(TreeFolds *folds);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TreeFolds, tree_folds_free)

/* These carry the open nodes over to the same round of another run of the same search. */
GBytes *tree_folds_save(const TreeFolds *folds);
void tree_folds_restore(TreeFolds *folds, GBytes *saved);

/* Shows a node's children, with the path to it and, if they are few, all that lies below. */
void tree_folds_open(TreeFolds *folds, TreeIndex node);

static inline gboolean tree_folds_is_open(const TreeFolds *folds, TreeIndex node)
{
    return folds->open[node - folds->round.first];
}

static inline gboolean tree_folds_counts(const TreeFolds *folds, const TreeNode *node)
{
    return folds->showing == SHOW_ALL || folds->showing == SHOW_PRUNED_FOLDED ||
           node->solved != NEVER || (folds->showing == SHOW_KEPT && !tree_node_is_dropped(node));
}

/* Whether a child of an open node is drawn, and not folded into a count. */
gboolean tree_folds_places(const TreeFolds *folds, const TreeNode *node);
