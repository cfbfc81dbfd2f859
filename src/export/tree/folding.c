#include "export/tree/folding.h"

#include <math.h>

#define FAN_HEIGHT 20 /* The least height in which edges fan out. */
#define GOOD_FAN_HEIGHT 26
#define RING_ROOM 7
#define MEETING_ROOM 18
#define MOST_NODES_TRIED_WHOLE 2000
#define STEP_WORTH 100 /* Showing one more step of a deck is worth this many nodes. */

void row_depth_include(RowDepth *depth, const Recording *recording, const Spot *spot)
{
    guint lines = node_card_final_lines(recording, spot->node);
    double foot = spot->has_fold ? tree_fold_offset(lines) + TREE_FOLD_HEIGHT : RING_ROOM;
    depth->text = MAX(depth->text, node_card_lines_height(lines));
    depth->foot = MAX(depth->foot, MAX(foot, depth->text));
}

static RowDepth depth_of_row(const TreeSpace *space, const TreeLayout *layout, guint row)
{
    RowDepth depth = space->least_depth;
    gboolean is_game = recording_has(space->recording, TRAIT_VALUES);

    /* A game's cards have many lines, so its rows keep only the room that holds the next row in
     * place from round to round. Below the root there are just a value and a count. */
    if (is_game && row + 1 == tree_layout_depths(layout))
        depth = (RowDepth){0};
    else if (is_game && row == 0)
        depth = (RowDepth){MIN(depth.text, node_card_lines_height(1)),
                           MIN(depth.foot, tree_fold_offset(1) + TREE_FOLD_HEIGHT)};
    for (guint32 i = tree_layout_first_at(layout, row); i < tree_layout_first_at(layout, row + 1);
         i++)
        row_depth_include(&depth, space->recording, tree_layout_spot(layout, i));
    return depth;
}

/* The space that the row after this one needs above its cards. The horizon's name needs as much as
 * α and β do. */
static double headroom_after(const TreeSpace *space, const TreeLayout *layout, guint row)
{
    const Spot *spot = tree_layout_spot(layout, tree_layout_first_at(layout, row));
    gboolean is_at_horizon =
        recording_uses_switch(space->recording, SWITCH_QUIESCENCE) &&
        trace_node(space->recording->trace, spot->node)->depth == layout->folds->round.limit;
    return is_at_horizon ? TREE_WINDOW_ROOM : space->headroom;
}

double tree_space_rows(const TreeSpace *space, const TreeLayout *layout, double extra,
                       TreeSpacing *spacing)
{
    const DepthGap *gap = &layout->folds->gap;
    double top = 0, bottom = 0;

    if (tree_layout_depths(layout) > MOST_SPACED_ROWS)
        return INFINITY;
    spacing->row_count = tree_layout_depths(layout);
    for (guint row = 0; row < spacing->row_count; row++) {
        RowDepth depth = depth_of_row(space, layout, row);
        double below =
            MAX(depth.text + FAN_HEIGHT, depth.foot + headroom_after(space, layout, row)) + extra;
        if (row + 1 == gap->first)
            below = depth.foot + TREE_GAP_HEIGHT + space->headroom + 4 + extra / 2;
        /* Where there is the space, edges pass below the counts and not behind them. */
        spacing->rows[row] = (TreeRow){top, CLAMP(below - GOOD_FAN_HEIGHT, depth.text, depth.foot)};
        if (depth.foot == RING_ROOM)
            spacing->rows[row].stem = 0;
        bottom = top + space->card_height + depth.foot + 2;
        top += space->card_height + below;
    }
    return bottom + (space->recording->meeting != NULL ? MEETING_ROOM : 0);
}

typedef struct {
    const TreeSpace *space;
    const Trace *trace;
    TreeFolds *folds;
    GArray *picked;  /* Of TreeIndex, in the order of picking. */
    guint end_depth; /* No node this deep is picked. */
} Picker;

static gboolean fits(const Picker *picker)
{
    g_autoptr(TreeLayout) outline = tree_layout_new_outline(picker->folds);
    TreeSpacing spacing;
    for (guint row = 0; row < tree_layout_depths(outline); row++)
        if (tree_layout_row_width(outline, row) > picker->space->columns)
            return FALSE;
    return tree_space_rows(picker->space, outline, 0, &spacing) <= picker->space->height;
}

static gboolean is_shown(const Picker *picker, TreeIndex index)
{
    const TreeNode *node = trace_node(picker->trace, index);
    return node->parent == NO_TREE_NODE || tree_folds_places(picker->folds, node);
}

static gboolean may_pick(const Picker *picker, TreeIndex index)
{
    const TreeNode *node = trace_node(picker->trace, index);
    const DepthGap *gap = &picker->folds->gap;
    return !is_shown(picker, index) && tree_folds_offers(picker->folds, node) &&
           node->depth < picker->end_depth &&
           (node->depth < gap->first || node->depth >= gap->end) &&
           (picker->space->last == 0 || node->born <= picker->space->last);
}

static void pick(Picker *picker, TreeIndex node)
{
    tree_folds_pick(picker->folds, node, TRUE);
    g_array_append_val(picker->picked, node);
}

static void keep_first_picks(Picker *picker, guint count)
{
    for (guint i = count; i < picker->picked->len; i++)
        tree_folds_pick(picker->folds, g_array_index(picker->picked, TreeIndex, i), FALSE);
    g_array_set_size(picker->picked, count);
}

/* Takes back all but the first `count` picks unless they fit. */
static gboolean keep_if_fitting(Picker *picker, guint count)
{
    if (picker->picked->len == count || fits(picker))
        return TRUE;
    keep_first_picks(picker, count);
    return FALSE;
}

static TreeIndex ancestor_at(const Trace *trace, TreeIndex node, guint depth)
{
    while (trace_node(trace, node)->depth > depth)
        node = trace_node(trace, node)->parent;
    return node;
}

/* Picks a node with the path to it, if all of that can be shown. */
static void pick_with_path(Picker *picker, TreeIndex node)
{
    guint count = picker->picked->len;
    for (; may_pick(picker, node); node = trace_node(picker->trace, node)->parent)
        pick(picker, node);
    if (!is_shown(picker, node))
        keep_first_picks(picker, count);
}

/* Picks the path to a node, as deep as it may go. */
static void pick_towards(Picker *picker, TreeIndex node)
{
    if (node >= picker->folds->round.first && node < picker->folds->round.end)
        pick_with_path(picker, ancestor_at(picker->trace, node, picker->end_depth - 1));
}

static void pick_solution(Picker *picker)
{
    const Recording *recording = picker->space->recording;
    const GArray *path = recording->path;

    if (recording->meeting != NULL) {
        pick_towards(picker, recording->meeting->node);
        pick_towards(picker, recording->meeting->twin);
    } else if (path->len > 0) {
        pick_towards(picker, g_array_index(path, TreeIndex, path->len - 1));
    }
}

/* Picks a node's children. If they do not all fit, `in_part` asks for as many as do. */
static void pick_children(Picker *picker, TreeIndex parent, gboolean in_part)
{
    const Trace *trace = picker->trace;
    TreeIndex eldest = trace_node(trace, parent)->first_child;
    guint count = picker->picked->len;

    if (trace_node(trace, parent)->depth + 1 == picker->folds->gap.first)
        return;
    for (TreeIndex child = eldest; child != NO_TREE_NODE;
         child = trace_node(trace, child)->next_sibling)
        if (may_pick(picker, child))
            pick(picker, child);
    in_part |= picker->picked->len - count > picker->space->columns / 2;
    if (keep_if_fitting(picker, count) || !in_part)
        return;

    for (gboolean dropped = FALSE; dropped <= TRUE; dropped++) {
        for (TreeIndex child = eldest; child != NO_TREE_NODE;
             child = trace_node(trace, child)->next_sibling) {
            if (!may_pick(picker, child) ||
                tree_node_is_dropped(trace_node(trace, child)) != dropped)
                continue;
            pick(picker, child);
            if (!keep_if_fitting(picker, picker->picked->len - 1))
                return;
        }
    }
}

/* Opens the nodes that are shown so far, and then their descendants in the order of their visits.
 */
static void pick_families(Picker *picker)
{
    const Trace *trace = picker->trace;
    g_autoptr(TreeLayout) outline = tree_layout_new_outline(picker->folds);
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(TreeIndex));
    guint listed = picker->picked->len;

    for (guint32 i = 0; i < outline->spots->len; i++)
        pick_children(picker, tree_layout_spot(outline, i)->node, TRUE);
    for (;;) {
        for (; listed < picker->picked->len; listed++)
            g_array_append_val(waiting, g_array_index(picker->picked, TreeIndex, listed));
        if (waiting->len == 0)
            return;
        const TreeIndex *nodes = (const void *)waiting->data;
        guint next = 0;
        for (guint i = 1; i < waiting->len; i++)
            if (trace_node(trace, nodes[i])->visited < trace_node(trace, nodes[next])->visited)
                next = i;
        pick_children(picker, nodes[next], FALSE);
        g_array_remove_index_fast(waiting, next);
    }
}

/* The node that shows a step, which is the parent of one that the tree leaves out. It is
 * NO_TREE_NODE if the step is of another round. */
static TreeIndex node_of_step(const Picker *picker, Instant cursor)
{
    TreeIndex index = trace_step(picker->trace, cursor)->node;
    const TreeNode *node = trace_node(picker->trace, index);
    if (index < picker->folds->round.first || index >= picker->folds->round.end)
        return NO_TREE_NODE;
    return node->parent == NO_TREE_NODE || tree_folds_offers(picker->folds, node) ? index
                                                                                  : node->parent;
}

/* Returns how many of the chosen steps are then shown. */
static guint pick_steps(Picker *picker)
{
    guint shown = 0;
    for (Instant at = picker->space->first; at > 0 && at <= picker->space->last; at++) {
        TreeIndex node = node_of_step(picker, at);
        guint count = picker->picked->len;
        if (node == NO_TREE_NODE)
            continue;
        pick_with_path(picker, node);
        keep_if_fitting(picker, count);
        shown += is_shown(picker, node);
    }
    return shown;
}

/* The lowest node above all the chosen steps of the round, or NO_TREE_NODE. */
static TreeIndex top_of_steps(const Picker *picker)
{
    const Trace *trace = picker->trace;
    TreeIndex top = NO_TREE_NODE;

    for (Instant at = picker->space->first; at > 0 && at <= picker->space->last; at++) {
        TreeIndex node = node_of_step(picker, at);
        if (node == NO_TREE_NODE)
            continue;
        top = top != NO_TREE_NODE ? ancestor_at(trace, top, trace_node(trace, node)->depth) : node;
        node = ancestor_at(trace, node, trace_node(trace, top)->depth);
        while (top != node) {
            top = trace_node(trace, top)->parent;
            node = trace_node(trace, node)->parent;
        }
        if (top == NO_TREE_NODE)
            break;
    }
    return top;
}

/* Rows that are full need no space for counts, so they may fit where part of them would not. */
static void pick_full_rows(Picker *picker, guint rows)
{
    const Trace *trace = picker->trace;
    g_autoptr(TreeLayout) outline = tree_layout_new_outline(picker->folds);
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(TreeIndex));
    guint count = picker->picked->len;

    for (guint32 i = 0; i < outline->spots->len; i++)
        g_array_append_val(nodes, tree_layout_spot(outline, i)->node);
    for (guint i = 0; i < nodes->len && nodes->len <= rows * picker->space->columns; i++) {
        for (TreeIndex child = trace_node(trace, g_array_index(nodes, TreeIndex, i))->first_child;
             child != NO_TREE_NODE; child = trace_node(trace, child)->next_sibling) {
            if (!may_pick(picker, child))
                continue;
            pick(picker, child);
            g_array_append_val(nodes, child);
        }
    }
    keep_if_fitting(picker, count);
}

/* One way to fold. */
typedef struct {
    guint rows;
    TreeIndex resumed; /* The path from the root to it is left out. It may be NO_TREE_NODE. */
} Shape;

/* Picks afresh, and returns the worth of what is shown, or -1 if the shape does not fit. */
static double pick_shape(Picker *picker, Shape shape)
{
    const Trace *trace = picker->trace;

    keep_first_picks(picker, 0);
    picker->folds->gap = (DepthGap){0};
    picker->end_depth = shape.rows;
    if (shape.resumed != NO_TREE_NODE) {
        guint depth = trace_node(trace, shape.resumed)->depth;
        picker->folds->gap =
            (DepthGap){1, depth, ancestor_at(trace, shape.resumed, 0), shape.resumed};
        picker->end_depth += depth - 1;
        pick(picker, shape.resumed);
    } else if (picker->space->first == 0) {
        pick_solution(picker);
    }
    pick_full_rows(picker, shape.rows);
    if (!fits(picker))
        return -1;

    double worth = STEP_WORTH * pick_steps(picker);
    pick_families(picker);
    for (guint i = 0; i < picker->picked->len; i++) {
        const TreeNode *node = trace_node(trace, g_array_index(picker->picked, TreeIndex, i));
        worth += tree_node_is_dropped(node) ? 0.5 : 1;
    }
    return worth;
}

/* The steps of a deck may lie far down the tree, so it may also be shown from the node above them.
 */
static GArray *list_shapes(const Picker *picker)
{
    const TreeSpace *space = picker->space;
    GArray *shapes = g_array_new(FALSE, FALSE, sizeof(Shape));
    double most_rows = (space->height + FAN_HEIGHT) / (space->card_height + FAN_HEIGHT);
    TreeIndex top = top_of_steps(picker);

    for (guint rows = 2; rows <= MIN(most_rows, MOST_SPACED_ROWS); rows++) {
        g_array_append_val(shapes, ((Shape){rows, NO_TREE_NODE}));
        if (top != NO_TREE_NODE && trace_node(picker->trace, top)->depth > 1)
            g_array_append_val(shapes, ((Shape){rows, top}));
    }
    return shapes;
}

static gboolean pick_whole(Picker *picker)
{
    const Round *round = &picker->folds->round;
    if (round->end - round->first > MOST_NODES_TRIED_WHOLE &&
        picker->space->showing != SHOW_SOLUTION)
        return FALSE;
    for (TreeIndex index = round->first; index < round->end; index++) {
        const TreeNode *node = trace_node(picker->trace, index);
        if (node->parent != NO_TREE_NODE && tree_folds_offers(picker->folds, node))
            pick(picker, index);
    }
    return keep_if_fitting(picker, 0);
}

TreeFolds *tree_fold_to_fit(const TreeSpace *space, guint round)
{
    const Trace *trace = space->recording->trace;
    g_autoptr(GArray) picked = g_array_new(FALSE, FALSE, sizeof(TreeIndex));
    Picker picker = {space, trace, tree_folds_new_for_picking(trace, round, space->showing),
                     .picked = picked};

    picker.folds->columns = MAX(1, space->columns);
    picker.folds->centres_root = space->centres_root;
    if (pick_whole(&picker))
        return picker.folds;

    g_autoptr(GArray) shapes = list_shapes(&picker);
    Shape best = {1, NO_TREE_NODE};
    double most = -1;
    for (guint i = 0; i < shapes->len; i++) {
        double worth = pick_shape(&picker, g_array_index(shapes, Shape, i));
        if (worth > most) {
            most = worth;
            best = g_array_index(shapes, Shape, i);
        }
    }
    pick_shape(&picker, best);
    return picker.folds;
}
