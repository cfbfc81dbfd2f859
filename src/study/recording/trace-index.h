/* An index of a trace's kept nodes, from which the open list and table at any step can be read. */
#pragma once

#include "puzzle/position.h"
#include "search/search.h"
#include "search/trace/pseudocode.h"

/* A node is in the queue from the cursor `from` to just before `until`. */
typedef struct {
    TreeIndex node;
    Instant from, until;
} QueueInterval;

typedef struct {
    GArray *intervals; /* Of QueueInterval, for queue_order_sort(). A stack has none. */
    GArray *seen;      /* Of TreeIndex, in ascending order: the first node of each state. */
    GArray *twins;     /* Of TreeIndex: for each node, an earlier one with its state, if any. */

    /* These tell a view how much space the text under a node can need. */
    guint g_length, h_length; /* The most characters in a g, and in an h. */
    guint most_visits;        /* In one round. */
    gboolean keeps_repeats;   /* Some node that was not dropped has a twin that is visited. */
    gboolean prunes_late;     /* Some node is pruned after it was kept. */
} TraceIndex;

/* `search` is the one that made the trace. If it is cancelled, the index is left unfinished. */
TraceIndex trace_index_new(const Position *start, const Trace *trace, OpenListKind open_list,
                           Search *search);
void trace_index_clear(TraceIndex *trace_index);

/* The node of the same round that a node repeats, or NO_TREE_NODE. */
static inline TreeIndex trace_index_twin(const TraceIndex *trace_index, TreeIndex node)
{
    return node < trace_index->twins->len ? g_array_index(trace_index->twins, TreeIndex, node)
                                          : NO_TREE_NODE;
}
