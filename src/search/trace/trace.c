#include "search/trace/trace.h"

#include "search/ref-count.h"
#include "search/system/headroom.h"
#include "search/trace/minimax-snapshot.h"

Trace *trace_new(gsize state_size)
{
    Trace *trace = g_atomic_rc_box_new0(Trace);
    trace->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    trace->nodes = g_array_new(FALSE, FALSE, sizeof(TreeNode));
    trace->rounds = g_array_new(FALSE, FALSE, sizeof(Round));
    trace->states = state_table_new(state_size);
    trace->snapshots = g_array_new(FALSE, TRUE, sizeof(MinimaxSnapshot));
    trace->latest = g_array_new(FALSE, FALSE, sizeof(Instant));
    trace->details = g_array_new(FALSE, FALSE, sizeof(StepDetail));
    return trace;
}

static void clear(Trace *trace)
{
    g_array_unref(trace->steps);
    g_array_unref(trace->nodes);
    g_array_unref(trace->rounds);
    state_table_free(trace->states);
    g_array_unref(trace->snapshots);
    g_array_unref(trace->latest);
    g_array_unref(trace->details);
}

DEFINE_REF_COUNTING(Trace, trace, clear)

gsize trace_bytes(const Trace *trace)
{
    return trace->steps->len * sizeof(Step) + trace->nodes->len * sizeof(TreeNode) +
           trace->snapshots->len * sizeof(MinimaxSnapshot) +
           trace->details->len * sizeof(StepDetail) + state_table_bytes(trace->states);
}

/* It asks for twice the size, because an array doubles as it grows. */
gboolean trace_can_grow(const Trace *trace, gsize nodes)
{
    gsize node_bytes = sizeof(TreeNode) + g_array_get_element_size(trace->states->states);
    return headroom_allows(2 * (trace_bytes(trace) + nodes * node_bytes));
}

TreeIndex trace_add_node(Trace *trace, TreeIndex parent, const void *state, Move move, Cost g)
{
    const TreeNode *above = parent != NO_TREE_NODE ? trace_node(trace, parent) : NULL;
    TreeNode node = {
        .g = g,
        .parent = parent,
        .first_child = NO_TREE_NODE,
        .next_sibling = NO_TREE_NODE,
        .state = state_table_add(trace->states, state),
        .move = move,
        .depth = above != NULL ? above->depth + 1 : 0,
        .born = trace_length(trace),
        .visited = NEVER,
        .pruned = NEVER,
        .solved = NEVER,
        .backward = above != NULL && above->backward,
    };
    g_array_append_val(trace->nodes, node);
    trace_round(trace, trace->rounds->len - 1)->end = trace->nodes->len;
    return trace->nodes->len - 1;
}

void trace_link_to_parent(Trace *trace, TreeIndex index)
{
    TreeNode *node = trace_node(trace, index);
    if (node->parent == NO_TREE_NODE)
        return;
    TreeIndex *link = &trace_node(trace, node->parent)->first_child;
    while (*link < index)
        link = &trace_node(trace, *link)->next_sibling;
    node->next_sibling = *link;
    *link = index;
}

guint trace_round_at(const Trace *trace, Instant cursor)
{
    guint round = trace->rounds->len - 1;
    while (round > 0 && trace_round(trace, round)->begun > cursor)
        round--;
    return round;
}

TreeIndex trace_born_by(const Trace *trace, Instant cursor)
{
    TreeIndex low = 0, high = trace->nodes->len;
    while (low < high) {
        TreeIndex middle = low + (high - low) / 2;
        if (trace_node(trace, middle)->born <= cursor)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
