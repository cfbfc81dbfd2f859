#include "views/tree/folds.h"

#include <string.h>

#define SMALL_TREE_PER_BREADTH 6
#define SMALL_SUBTREE 24
#define NODES_PER_BREADTH 40

enum { OPEN = 1, WITH_PRUNED = 2, PICKED = 4 };

TreeFilter tree_filter_for(const Recording *recording, gboolean for_solution, gboolean with_dropped)
{
    if (recording_has(recording, TRAIT_PLAN))
        return for_solution && recording->path->len > 0 ? SHOW_SOLUTION : SHOW_PRUNED_FOLDED;
    return with_dropped ? SHOW_ALL : SHOW_KEPT;
}

static void set_open(TreeFolds *folds, TreeIndex node)
{
    folds->open[node - folds->round.first] |= OPEN;
}

gboolean tree_folds_offers(const TreeFolds *folds, const TreeNode *node)
{
    if (folds->showing == SHOW_PRUNED_FOLDED && node->depth > 1 && node->visited == NEVER &&
        node->pruned != NEVER)
        return (folds->open[node->parent - folds->round.first] & WITH_PRUNED) != 0;
    return tree_folds_counts(folds, node);
}

gboolean tree_folds_places(const TreeFolds *folds, const TreeNode *node)
{
    if (folds->by_picking)
        return (folds->open[node - trace_node(folds->trace, folds->round.first)] & PICKED) != 0;
    return tree_folds_offers(folds, node);
}

static guint count_children(const TreeFolds *folds, const TreeNode *node)
{
    guint count = 0;
    for (TreeIndex child = node->first_child; child != NO_TREE_NODE;
         child = trace_node(folds->trace, child)->next_sibling)
        count += tree_folds_places(folds, trace_node(folds->trace, child));
    return count;
}

/* How many children of the nodes at this depth are shown. */
static guint *count_at(GArray *counts, guint depth)
{
    g_array_set_size(counts, MAX(counts->len, depth + 1));
    return &g_array_index(counts, guint, depth);
}

/* If there are many solutions, only the first one's path is always opened. */
static void open_roots_and_solution(TreeFolds *folds, GArray *counts)
{
    Instant first_solved = trace_node(folds->trace, folds->round.first)->solved;
    for (TreeIndex index = folds->round.first; index < folds->round.end; index++) {
        const TreeNode *node = trace_node(folds->trace, index);
        if (node->parent == NO_TREE_NODE ||
            (node->solved == first_solved && first_solved != NEVER)) {
            set_open(folds, index);
            *count_at(counts, node->depth) += count_children(folds, node);
        }
    }
}

static void open_early_visits(TreeFolds *folds, GArray *counts, guint breadth)
{
    const Trace *trace = folds->trace;
    guint space = breadth * NODES_PER_BREADTH;

    for (Instant at = folds->round.begun + 1; at <= trace_length(trace); at++) {
        const Step *step = trace_step(trace, at);
        if (step->kind == STEP_START)
            return;
        if (step->kind != STEP_EXPAND || tree_folds_is_open(folds, step->node))
            continue;
        const TreeNode *node = trace_node(trace, step->node);
        guint children = count_children(folds, node), *count = count_at(counts, node->depth);
        if (*count + children > breadth || children > space)
            return;
        set_open(folds, step->node);
        *count += children;
        space -= children;
    }
}

TreeFolds *tree_folds_new(const Trace *trace, guint round, guint breadth, TreeFilter showing)
{
    TreeFolds *folds = g_new(TreeFolds, 1);
    g_autoptr(GArray) counts = g_array_new(FALSE, TRUE, sizeof(guint));
    gsize size = trace_round(trace, round)->end - trace_round(trace, round)->first;

    *folds = (TreeFolds){trace, *trace_round(trace, round), showing, .open = g_malloc0(size)};
    if (showing == SHOW_SOLUTION || size <= (gsize)breadth * SMALL_TREE_PER_BREADTH) {
        memset(folds->open, OPEN, size);
    } else {
        open_roots_and_solution(folds, counts);
        open_early_visits(folds, counts, breadth);
    }
    return folds;
}

TreeFolds *tree_folds_new_for_picking(const Trace *trace, guint round, TreeFilter showing)
{
    TreeFolds *folds = g_new(TreeFolds, 1);
    const Round *nodes = trace_round(trace, round);
    *folds = (TreeFolds){trace, *nodes, showing, .open = g_malloc0(nodes->end - nodes->first),
                         .by_picking = TRUE};
    return folds;
}

void tree_folds_pick(TreeFolds *folds, TreeIndex node, gboolean is_shown)
{
    folds->open[node - folds->round.first] = is_shown ? PICKED : 0;
}

void tree_folds_free(TreeFolds *folds)
{
    g_free(folds->open);
    g_free(folds);
}

GBytes *tree_folds_save(const TreeFolds *folds)
{
    return g_bytes_new(folds->open, folds->round.end - folds->round.first);
}

/* One run may have gone on longer than the other. */
void tree_folds_restore(TreeFolds *folds, GBytes *saved)
{
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data(saved, &size);
    memcpy(folds->open, bytes, MIN(size, folds->round.end - folds->round.first));
}

void tree_folds_open(TreeFolds *folds, TreeIndex node)
{
    const Trace *trace = folds->trace;
    TreeIndex below[SMALL_SUBTREE] = {node};
    guint count = 1;
    TreeIndex family = trace_node(trace, node)->first_child != NO_TREE_NODE
                           ? node
                           : trace_node(trace, node)->parent;

    if (family != NO_TREE_NODE)
        folds->open[family - folds->round.first] |= WITH_PRUNED;
    for (TreeIndex above = node; above != NO_TREE_NODE; above = trace_node(trace, above)->parent)
        set_open(folds, above);
    for (guint next = 0; next < count; next++) {
        for (TreeIndex child = trace_node(trace, below[next])->first_child; child != NO_TREE_NODE;
             child = trace_node(trace, child)->next_sibling) {
            if (count == SMALL_SUBTREE)
                return;
            below[count++] = child;
        }
    }
    for (guint i = 0; i < count; i++)
        set_open(folds, below[i]);
}
