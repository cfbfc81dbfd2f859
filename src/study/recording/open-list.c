#include "study/recording/open-list.h"

void node_list_clear(NodeList *listing)
{
    g_clear_pointer(&listing->nodes, g_array_unref);
}

static NodeList node_list_new(void)
{
    return (NodeList){g_array_new(FALSE, FALSE, sizeof(TreeIndex)), 0};
}

static NodeList list_stack(const Trace *trace, Instant cursor, guint most)
{
    const Step *step = trace_step(trace, cursor);
    gboolean is_open = step->kind == STEP_EXPAND || step_raises_value(step->kind) ||
                       step->kind == STEP_CUT || step->kind == STEP_TAKE_ESTIMATE ||
                       step->kind == STEP_ORDER || step->kind == STEP_FUTILE;
    TreeIndex top = is_open ? step->node : trace_node(trace, step->node)->parent;
    NodeList stack = node_list_new();

    stack.count = top != NO_TREE_NODE ? trace_node(trace, top)->depth + 1 : 0;
    for (; top != NO_TREE_NODE && stack.nodes->len < most; top = trace_node(trace, top)->parent)
        g_array_append_val(stack.nodes, top);
    return stack;
}

NodeList open_list_nodes(const Recording *recording, Instant cursor, guint most)
{
    return open_list_nodes_among(recording, recording->trace_index.intervals, cursor, most);
}

GArray *open_list_intervals_by(const Recording *recording, Instant last)
{
    const GArray *intervals = recording->trace_index.intervals;
    GArray *early = g_array_new(FALSE, FALSE, sizeof(QueueInterval));
    for (guint i = 0; i < intervals->len; i++)
        if (g_array_index(intervals, QueueInterval, i).from <= last)
            g_array_append_val(early, g_array_index(intervals, QueueInterval, i));
    return early;
}

NodeList open_list_nodes_among(const Recording *recording, const GArray *intervals, Instant cursor,
                               guint most)
{
    if (recording_pseudocode(recording)->open_list == OPEN_LIST_STACK)
        return list_stack(recording->trace, cursor, most);

    NodeList queue = node_list_new();
    for (guint i = 0; i < intervals->len; i++) {
        const QueueInterval *interval = &g_array_index(intervals, QueueInterval, i);
        if (interval->from <= cursor && cursor < interval->until && queue.count++ < most)
            g_array_append_val(queue.nodes, interval->node);
    }
    return queue;
}

static guint shallowest_remembered(const Recording *recording, Instant cursor)
{
    const Step *step = trace_step(recording->trace, cursor);
    guint depth = trace_node(recording->trace, step->node)->depth;
    guint layers_back = step->kind == STEP_GENERATE || step_is_drop(step->kind) ? 2 : 1;
    return recording_pseudocode(recording)->open_list == OPEN_LIST_LAYERS && depth > layers_back
               ? depth - layers_back
               : 0;
}

/* The index of the first state seen whose node is at least `earliest` and `shallowest`. */
static guint seen_from(const Recording *recording, TreeIndex earliest, guint shallowest)
{
    const GArray *seen = recording->trace_index.seen;
    guint low = 0, high = seen->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        TreeIndex node = g_array_index(seen, TreeIndex, middle);
        if (node < earliest || trace_node(recording->trace, node)->depth < shallowest)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

NodeList closed_list_nodes(const Recording *recording, Instant cursor, guint most)
{
    const Trace *trace = recording->trace;
    guint first = seen_from(recording, trace_round(trace, trace_round_at(trace, cursor))->first,
                            shallowest_remembered(recording, cursor));
    guint end = seen_from(recording, trace_born_by(trace, cursor), 0);
    NodeList table = node_list_new();

    if (recording_repeats(recording) == REPEATS_TABLE)
        table.count = end - first;
    while (table.nodes->len < MIN(most, table.count))
        g_array_append_val(table.nodes,
                           g_array_index(recording->trace_index.seen, TreeIndex, --end));
    return table;
}

static LineCondition full_width_conditions(const Recording *recording)
{
    return (trace_has_rounds(recording->trace) ? IF_DEEPENING : IF_IN_ONE_ROUND) |
           (recording_uses_switch(recording, SWITCH_TRANSPOSITIONS) ? IF_USING_TABLE : 0) |
           (recording_uses_switch(recording, SWITCH_ORDERING) ? IF_ORDERING : 0) |
           (recording_uses_switch(recording, SWITCH_QUIESCENCE) ? IF_QUIESCING : IF_NOT_QUIESCING) |
           (recording_uses_switch(recording, SWITCH_FUTILITY) ? IF_SKIPPING_FUTILE : 0);
}

GPtrArray *recording_code_lines(const Recording *recording)
{
    static const LineCondition dropping[] = {
        [REPEATS_PARENT] = IF_DROPPING_PARENT,
        [REPEATS_PATH] = IF_DROPPING_LOOPS,
        [REPEATS_TABLE] = IF_DROPPING_SEEN,
    };
    static const LineCondition ties[] = {
        [TIES_DEEPER] = IF_TIES_TO_DEEPER,
        [TIES_OLDER] = IF_TIES_TO_OLDER,
        [TIES_NEWER] = IF_TIES_TO_NEWER,
        [TIES_NAME] = IF_TIES_BY_NAME,
    };
    const SearchOptions *options = &recording->query.options;
    gboolean walks_on = recording->query.strategy->finds_all && options->find != FIND_FIRST;
    LineCondition holding =
        dropping[recording_repeats(recording)] | (walks_on ? IF_FINDING_ALL : IF_FINDING_ONE) |
        (options->goal_test == TEST_ON_GENERATION ? IF_TESTING_EARLY : IF_TESTING_LATE) |
        (options->order == ORDER_NAME ? IF_IN_NAME_ORDER : IF_IN_MOVE_ORDER) | ties[options->ties] |
        (options->reopening == REOPEN_NO ? IF_NOT_REOPENING : IF_REOPENING) |
        (options_h_weight(options) != 1 ? IF_WEIGHTED : IF_UNWEIGHTED) |
        (options->limits_depth ? IF_DEPTH_LIMITED : 0) | full_width_conditions(recording) |
        (position_problem(recording->start)->space.illegal_moves != NULL ? IF_MOVES_CAN_BE_ILLEGAL
                                                                         : 0);
    GPtrArray *lines = g_ptr_array_new();

    for (const CodeLine *line = recording_pseudocode(recording)->lines; line->text != NULL; line++)
        if ((line->conditions & ~holding) == 0)
            g_ptr_array_add(lines, (void *)line);
    return lines;
}
