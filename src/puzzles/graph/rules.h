/* A graph as a path problem. A state is the current node, and a move is an edge and a direction. */
#pragma once

#include "puzzles/graph/graph.h"

/* Adjacency lists in one array: the moves of node n run from first[n] to first[n + 1]. */
typedef struct {
    const Graph *graph;
    guint *first;
    Move *moves;
} Adjacency;

typedef struct {
    Instance instance;
    Graph *graph;     /* Its start and its places go unused: each position has its own. */
    NodeId only_goal; /* NO_NODE unless there is exactly one goal. */
    gboolean has_estimates;
    gboolean *overestimates; /* By node. */
    double *lanes;           /* By edge: its place among those between the same two nodes. */
    GArray *plain_layout;    /* For a position that has none. */
    Adjacency forward;
    Adjacency backward;
    Problem backward_problem;
    NodeId first_overestimate; /* The overestimated node that is nearest to a goal, or NO_NODE. */
    Cost its_distance;
    guint inconsistent_edges;
    Move first_inconsistency; /* It means nothing unless there are such edges. */
} GraphRules;

/* It has a layout if every node is placed. Its nodes are numbered in the order of their names,
 * and S and G stand in for a missing start and goal. */
Position *graph_position_new(const Graph *graph);

/* A copy to edit, with the position's node as its start, and placed as the position is drawn. */
Graph *graph_of(const Position *position);

void graph_rules_clear(Instance *instance);
gboolean graph_rules_equal(const Instance *a, const Instance *b);

static inline const GraphRules *graph_rules(const Position *position)
{
    return (const GraphRules *)position->instance;
}

static inline const GArray *graph_layout(const Position *position)
{
    return position->layout != NULL ? position->layout : graph_rules(position)->plain_layout;
}

static inline gboolean graph_is_admissible(const GraphRules *rules)
{
    return rules->first_overestimate == NO_NODE;
}

/* h must also be 0 at each goal, which admissibility covers. */
static inline gboolean graph_is_consistent(const GraphRules *rules)
{
    return graph_is_admissible(rules) && rules->inconsistent_edges == 0;
}

/* NO_NODE if the graph has no start. */
NodeId graph_current(const Position *position);

static inline guint move_edge(Move move)
{
    return move / 2;
}

static inline gboolean move_is_backward(Move move)
{
    return move % 2 == 1;
}

static inline NodeId move_target(const Graph *graph, Move move)
{
    const Edge *edge = graph_edge(graph, move_edge(move));
    return move_is_backward(move) ? edge->from : edge->to;
}

static inline NodeId move_source(const Graph *graph, Move move)
{
    return move_target(graph, move ^ 1);
}
