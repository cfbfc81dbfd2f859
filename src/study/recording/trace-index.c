#include "study/recording/trace-index.h"

#define TURNS_PER_POLL 16384

static Cost rank_of(OpenListKind open_list, const TreeNode *node)
{
    return open_list == OPEN_LIST_BY_H   ? node->h
           : open_list == OPEN_LIST_BY_F ? node->g + node->h
                                         : node->g;
}

/* A state that is reached again more cheaply keeps its age. */
static TreeIndex first_reached(const Trace *trace, TreeIndex index)
{
    for (const Step *step;
         (step = trace_step(trace, trace_node(trace, index)->born))->kind == STEP_IMPROVE;)
        index = step->twin;
    return index;
}

gboolean is_expanded_before(const Trace *trace, OpenListKind open_list, TreeIndex a, TreeIndex b,
                            Precedence *why)
{
    const TreeNode *first = trace_node(trace, a), *second = trace_node(trace, b);
    Precedence by = rank_of(open_list, first) != rank_of(open_list, second) ? AHEAD_BY_RANK
                    : open_list == OPEN_LIST_BY_F && first->g != second->g  ? AHEAD_BY_GREATER_G
                    : first->backward != second->backward                   ? AHEAD_BY_SIDE
                                                                            : AHEAD_BY_AGE;
    if (why != NULL)
        *why = by;
    switch (by) {
    case AHEAD_BY_RANK:
        return rank_of(open_list, first) < rank_of(open_list, second);
    case AHEAD_BY_GREATER_G:
        return first->g > second->g;
    case AHEAD_BY_SIDE:
        return second->backward;
    default:
        return first_reached(trace, a) < first_reached(trace, b);
    }
}

typedef struct {
    const Trace *trace;
    OpenListKind open_list;
    Search *search;
    guint turns;
    gboolean stopped;
} Sorter;

static gboolean goes_on(Sorter *sorter)
{
    if (++sorter->turns % TURNS_PER_POLL == 0)
        sorter->stopped = search_is_cancelled(sorter->search);
    return !sorter->stopped;
}

static int compare_intervals(const void *a, const void *b, void *data)
{
    Sorter *sorter = data;
    if (!goes_on(sorter))
        return 0;
    return is_expanded_before(sorter->trace, sorter->open_list, ((const QueueInterval *)b)->node,
                              ((const QueueInterval *)a)->node, NULL)
               ? 1
               : -1;
}

TraceIndex trace_index_new(const Trace *trace, OpenListKind open_list, Search *search)
{
    Sorter sorter = {trace, open_list, .search = search};
    TraceIndex trace_index = {g_array_new(FALSE, FALSE, sizeof(QueueInterval)),
                              g_array_new(FALSE, FALSE, sizeof(TreeIndex))};
    for (TreeIndex index = 0; index < trace->nodes->len && goes_on(&sorter); index++) {
        const TreeNode *node = trace_node(trace, index);
        if (node->first_of_state)
            g_array_append_val(trace_index.seen, index);
        if (open_list != OPEN_LIST_STACK && !tree_node_is_dropped(node))
            g_array_append_val(
                trace_index.intervals,
                ((QueueInterval){index, node->born, MIN(node->visited, node->pruned)}));
    }
    if (!sorter.stopped)
        g_array_sort_with_data(trace_index.intervals, compare_intervals, &sorter);
    return trace_index;
}

void trace_index_clear(TraceIndex *trace_index)
{
    g_clear_pointer(&trace_index->intervals, g_array_unref);
    g_clear_pointer(&trace_index->seen, g_array_unref);
}
