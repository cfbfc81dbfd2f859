#include "study/recording/queue-order.h"

#include "puzzle/answer/position-naming.h"

#include <string.h>

#define COMPARISONS_PER_POLL 16384
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

typedef struct {
    const Trace *trace;
    OpenListKind open_list;
    Ties ties;
    double h_weight;
    Naming naming;
    GHashTable *keys; /* From a state's number to the sort key of its name. */
} QueueOrder;

static QueueOrder queue_order_new(const Position *start, const Query *query, const Trace *trace)
{
    return (QueueOrder){
        .trace = trace,
        .open_list = query->strategy->pseudocode->open_list,
        .ties = strategy_ties(query->strategy, &query->options),
        .h_weight = options_h_weight(&query->options),
        .naming = position_naming(start),
        .keys = g_hash_table_new_full(NULL, NULL, NULL, g_free),
    };
}

static void queue_order_clear(QueueOrder *order)
{
    g_hash_table_unref(order->keys);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QueueOrder, queue_order_clear)

static Cost rank_of(const QueueOrder *order, const TreeNode *node)
{
    return cost_rounded(order->open_list == OPEN_LIST_BY_H   ? node->h
                        : order->open_list == OPEN_LIST_BY_F ? node->g + order->h_weight * node->h
                                                             : node->g);
}

static const char *key_of(const QueueOrder *order, TreeIndex node)
{
    void *state = GUINT_TO_POINTER(trace_node(order->trace, node)->state);
    char *key = g_hash_table_lookup(order->keys, state);
    if (key == NULL) {
        key = naming_state_key(&order->naming, trace_state(order->trace, node));
        g_hash_table_insert(order->keys, state, key);
    }
    return key;
}

/* A state that is reached again more cheaply keeps its age. */
static TreeIndex first_reached(const Trace *trace, TreeIndex index)
{
    for (const Step *step;
         (step = trace_step(trace, trace_node(trace, index)->born))->kind == STEP_IMPROVE;)
        index = step->twin;
    return index;
}

/* Returns 0 if the tie rule leaves the two equal. */
static int break_tie(const QueueOrder *order, TreeIndex a, TreeIndex b, QueueDecision *decision)
{
    const TreeNode *first = trace_node(order->trace, a), *second = trace_node(order->trace, b);
    if (order->ties == TIES_NAME) {
        *decision = DECIDED_BY_NAME;
        return strcmp(key_of(order, a), key_of(order, b));
    }
    if (order->ties != TIES_DEEPER)
        return 0;
    if (order->open_list == OPEN_LIST_BY_F) {
        *decision = DECIDED_BY_GREATER_G;
        return COMPARE(cost_rounded(second->g), cost_rounded(first->g));
    }
    *decision = DECIDED_BY_DEPTH;
    return COMPARE(second->depth, first->depth);
}

/* The result is negative if `a` is expanded before `b`. */
static int compare_nodes(const QueueOrder *order, TreeIndex a, TreeIndex b, QueueDecision *decision)
{
    const TreeNode *first = trace_node(order->trace, a), *second = trace_node(order->trace, b);
    Cost first_rank = rank_of(order, first), second_rank = rank_of(order, second);
    if (first_rank != second_rank) {
        *decision = DECIDED_BY_RANK;
        return COMPARE(first_rank, second_rank);
    }
    if (first->backward != second->backward) {
        *decision = DECIDED_BY_SIDE;
        return first->backward - second->backward;
    }
    int tie = break_tie(order, a, b, decision);
    if (tie != 0)
        return tie;

    TreeIndex first_age = first_reached(order->trace, a),
              second_age = first_reached(order->trace, b);
    *decision = order->ties == TIES_NEWER ? DECIDED_FOR_NEWER : DECIDED_FOR_OLDER;
    return order->ties == TIES_NEWER ? COMPARE(second_age, first_age)
                                     : COMPARE(first_age, second_age);
}

QueueDecision queue_order_decision(const Position *start, const Query *query, const Trace *trace,
                                   TreeIndex a, TreeIndex b)
{
    g_auto(QueueOrder) order = queue_order_new(start, query, trace);
    QueueDecision decision = DECIDED_BY_RANK;
    compare_nodes(&order, a, b, &decision);
    return decision;
}

typedef struct {
    const QueueOrder *order;
    Search *search;
    guint comparisons;
    gboolean stopped;
} Sorter;

static int compare_intervals(const void *a, const void *b, void *data)
{
    Sorter *sorter = data;
    if (++sorter->comparisons % COMPARISONS_PER_POLL == 0)
        sorter->stopped = search_is_cancelled(sorter->search);
    if (sorter->stopped)
        return 0;
    return compare_nodes(sorter->order, ((const QueueInterval *)a)->node,
                         ((const QueueInterval *)b)->node, &(QueueDecision){0});
}

void queue_order_sort(const Position *start, const Query *query, Search *search, GArray *intervals)
{
    g_auto(QueueOrder) order = queue_order_new(start, query, search->result.trace);
    Sorter sorter = {&order, search, .stopped = search_is_cancelled(search)};
    g_array_sort_with_data(intervals, compare_intervals, &sorter);
}
