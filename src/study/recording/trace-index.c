#include "study/recording/trace-index.h"

#include "puzzle/wording/report.h"

#define TURNS_PER_POLL 16384
#define LONGEST_LOOP_FOLLOWED 64
#define NODES_MEASURED 4096

typedef struct {
    const Trace *trace;
    Search *search;
    guint turns;
    gboolean stopped;
} Indexer;

static gboolean goes_on(Indexer *indexer)
{
    if (++indexer->turns % TURNS_PER_POLL == 0)
        indexer->stopped = search_is_cancelled(indexer->search);
    return !indexer->stopped;
}

/* Returns NO_TREE_NODE if the loop is too long to follow. */
static TreeIndex start_of_loop(const Trace *trace, const TreeNode *end)
{
    TreeIndex above = end->parent;
    for (guint i = 0; i < LONGEST_LOOP_FOLLOWED && above != NO_TREE_NODE; i++) {
        if (trace_node(trace, above)->state == end->state)
            return above;
        above = trace_node(trace, above)->parent;
    }
    return NO_TREE_NODE;
}

/* The kept nodes of one state, on one side of the search. */
typedef struct {
    TreeIndex original; /* The first that is visited or, until there is one, the last. */
    TreeIndex last;
} StateNodes;

static TreeIndex find_twin(const Trace *trace, TreeIndex index, StateNodes *known)
{
    const TreeNode *node = trace_node(trace, index);
    const Step *step = trace_step(trace, node->born);
    TreeIndex twin = NO_TREE_NODE;

    switch (step->kind) {
    case STEP_DROP_SEEN:
        return step->twin;
    case STEP_DROP_PARENT:
    case STEP_DROP_LOOP:
        twin = start_of_loop(trace, node);
        return twin != NO_TREE_NODE ? twin : known->last;
    case STEP_DROP_ILLEGAL:
        return NO_TREE_NODE;
    default:
        twin = node->first_of_state ? NO_TREE_NODE : known->original;
        if (twin == NO_TREE_NODE || trace_node(trace, twin)->visited == NEVER)
            known->original = index;
        known->last = index;
        return twin;
    }
}

/* A game's search compares states only in its transposition table. */
static TreeIndex find_twin_in_table(const Trace *trace, TreeIndex index)
{
    const Step *step = trace_step(trace, trace_node(trace, index)->born);
    return step->kind == STEP_RECALL && step->twin >= trace_round_of(trace, index)->first
               ? step->twin
               : NO_TREE_NODE;
}

static void link_twins(TraceIndex *trace_index, Indexer *indexer)
{
    const Trace *trace = indexer->trace;
    g_autofree StateNodes *known = g_new0(StateNodes, 2 * (gsize)state_table_size(trace->states));

    trace_index->twins = g_array_new(FALSE, FALSE, sizeof(TreeIndex));
    for (TreeIndex index = 0; index < trace->nodes->len && goes_on(indexer); index++) {
        const TreeNode *node = trace_node(trace, index);
        TreeIndex twin =
            trace->snapshots->len > 0
                ? find_twin_in_table(trace, index)
                : find_twin(trace, index, &known[2 * (gsize)node->state + node->backward]);
        g_array_append_val(trace_index->twins, twin);
        trace_index->keeps_repeats |= twin != NO_TREE_NODE && !tree_node_is_dropped(node) &&
                                      trace_node(trace, twin)->visited != NEVER;
    }
}

static guint longer(guint length, const Position *start, Cost cost)
{
    g_autofree char *text = report_cost_in(start, cost);
    return MAX(length, (guint)g_utf8_strlen(text, -1));
}

/* Writing out every cost would be slow, so after the first nodes only the greatest count. */
static void measure_nodes(TraceIndex *trace_index, const Position *start, const Trace *trace)
{
    Cost most_g = 0, most_h = 0;
    for (TreeIndex index = 0; index < trace->nodes->len; index++) {
        const TreeNode *node = trace_node(trace, index);
        if (tree_node_is_dropped(node))
            continue;
        if (index < NODES_MEASURED) {
            trace_index->g_length = longer(trace_index->g_length, start, node->g);
            trace_index->h_length = longer(trace_index->h_length, start, node->h);
        }
        most_g = MAX(most_g, node->g);
        most_h = MAX(most_h, node->h);
        trace_index->most_visits = MAX(trace_index->most_visits, node->number);
        trace_index->prunes_late |= node->pruned != NEVER;
    }
    trace_index->g_length = longer(trace_index->g_length, start, most_g);
    trace_index->h_length = longer(trace_index->h_length, start, most_h);
}

TraceIndex trace_index_new(const Position *start, const Trace *trace, OpenListKind open_list,
                           Search *search)
{
    Indexer indexer = {trace, .search = search};
    TraceIndex trace_index = {g_array_new(FALSE, FALSE, sizeof(QueueInterval)),
                              .seen = g_array_new(FALSE, FALSE, sizeof(TreeIndex))};
    for (TreeIndex index = 0; index < trace->nodes->len && goes_on(&indexer); index++) {
        const TreeNode *node = trace_node(trace, index);
        if (node->first_of_state)
            g_array_append_val(trace_index.seen, index);
        if (open_list != OPEN_LIST_STACK && !tree_node_is_dropped(node))
            g_array_append_val(
                trace_index.intervals,
                ((QueueInterval){index, node->born, MIN(node->visited, node->pruned)}));
    }
    link_twins(&trace_index, &indexer);
    measure_nodes(&trace_index, start, trace);
    return trace_index;
}

void trace_index_clear(TraceIndex *trace_index)
{
    g_clear_pointer(&trace_index->intervals, g_array_unref);
    g_clear_pointer(&trace_index->seen, g_array_unref);
    g_clear_pointer(&trace_index->twins, g_array_unref);
}
