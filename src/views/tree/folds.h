/* Which nodes of one round show their children. The rest fold theirs into a count. */
#pragma once

#include "study/recording/recording.h"

/* Which nodes are part of the tree at all. */
typedef enum {
    SHOW_KEPT,
    SHOW_ALL,
    SHOW_PRUNED_FOLDED, /* All, but a pruned leaf stays in its parent's count until that is clicked.
                         */
    SHOW_SOLUTION,
} Showing;

/* What suits a recording that is seen for its solution, or else for its search. */
Showing tree_showing(const Recording *recording, gboolean for_solution, gboolean with_dropped);

typedef struct {
    const Trace *trace;
    Round round;
    Showing showing;
    guint8 *open; /* Private. */
} TreeFolds;

/* It opens the solution's path, and then nodes in the order they were visited for as long as no
 * depth shows more than `breadth` nodes. A small tree is open all through. */
TreeFolds *tree_folds_new(const Trace *trace, guint round, guint breadth, Showing showing);
void tree_folds_free(TreeFolds *folds);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TreeFolds, tree_folds_free)

/* What is open, to be given to the same round of another run of the same search. */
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

/* Whether a child of an open node has a place of its own. */
gboolean tree_folds_places(const TreeFolds *folds, const TreeNode *node);
