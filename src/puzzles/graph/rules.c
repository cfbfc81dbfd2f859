#include "puzzles/graph/rules.h"

#include "puzzle/wording/given-heuristic.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/layout.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

static NodeId node_of(const void *state)
{
    NodeId node = 0;
    memcpy(&node, state, sizeof node);
    return node;
}

NodeId graph_current(const Position *position)
{
    return node_of(position->state);
}

static guint list_moves(const void *data, const void *state, Move *moves)
{
    const Adjacency *adjacency = data;
    NodeId node = node_of(state);
    guint count = node != NO_NODE ? adjacency->first[node + 1] - adjacency->first[node] : 0;
    for (guint i = 0; i < count; i++)
        moves[i] = adjacency->moves[adjacency->first[node] + i];
    return count;
}

static void apply(const void *data, G_GNUC_UNUSED const void *state, Move move, void *next)
{
    NodeId target = move_target(((const Adjacency *)data)->graph, move);
    memcpy(next, &target, sizeof target);
}

static gboolean is_goal(const void *data, const void *state)
{
    return graph_is_goal(((const Adjacency *)data)->graph, node_of(state));
}

static Cost cost(const void *data, G_GNUC_UNUSED const void *state, Move move)
{
    return graph_edge(((const Adjacency *)data)->graph, move_edge(move))->cost;
}

static Cost estimate(const void *data, const void *state)
{
    return graph_node(((const Adjacency *)data)->graph, node_of(state))->estimate;
}

#define GIVEN_HEURISTIC                                                                            \
    GIVEN_HEURISTIC_ID, N_("Given h values"), N_("The h value of each node, or 0")

typedef enum { INADMISSIBLE, ADMISSIBLE, CONSISTENT, QUALITIES } Quality;

static const Heuristic given[QUALITIES] = {
    [INADMISSIBLE] = {GIVEN_HEURISTIC, .estimate = estimate},
    [ADMISSIBLE] = {GIVEN_HEURISTIC, .admissible = TRUE, .estimate = estimate},
    [CONSISTENT] = {GIVEN_HEURISTIC, .admissible = TRUE, .consistent = TRUE, .estimate = estimate},
};
static const Heuristic *const heuristics[QUALITIES][2] = {
    {&given[INADMISSIBLE], NULL}, {&given[ADMISSIBLE], NULL}, {&given[CONSISTENT], NULL}};

static gboolean can_take(const Graph *graph, Move move, gboolean against_arrows)
{
    const Edge *edge = graph_edge(graph, move_edge(move));
    if (edge->directed || edge->from == edge->to)
        return move_is_backward(move) == against_arrows;
    return TRUE;
}

/* Returns the most moves that any node has. */
static guint link_nodes(Adjacency *adjacency, const Graph *graph, gboolean against_arrows)
{
    guint nodes = graph->nodes->len, moves = 2 * graph->edges->len, most = 1;
    *adjacency = (Adjacency){graph, g_new0(guint, nodes + 1), g_new(Move, moves)};

    for (Move move = 0; move < moves; move++)
        adjacency->first[move_source(graph, move)] += can_take(graph, move, against_arrows);
    for (guint node = 0; node < nodes; node++)
        most = MAX(most, adjacency->first[node]);
    for (guint node = 1; node <= nodes; node++)
        adjacency->first[node] += adjacency->first[node - 1];
    /* Each entry now marks the end of its node's moves, and counts down to their start. */
    for (Move move = moves; move-- > 0;)
        if (can_take(graph, move, against_arrows))
            adjacency->moves[--adjacency->first[move_source(graph, move)]] = move;
    return most;
}

static NodeId nearest_unsettled(const Cost *distances, const gboolean *settled, guint count)
{
    Cost least = INFINITY;
    NodeId nearest = NO_NODE;
    for (guint node = 0; node < count; node++)
        if (!settled[node] && distances[node] < least)
            least = distances[nearest = (NodeId)node];
    return nearest;
}

/* Dijkstra's algorithm, back from all the goals. */
static void find_overestimates(GraphRules *rules)
{
    const Graph *graph = rules->graph;
    const Adjacency *backward = &rules->backward;
    guint count = graph->nodes->len;
    Cost distances[GRAPH_MOST_NODES];
    gboolean settled[GRAPH_MOST_NODES] = {0};

    for (guint node = 0; node < GRAPH_MOST_NODES; node++)
        distances[node] = node < count && graph_node(graph, node)->is_goal ? 0 : INFINITY;
    for (NodeId nearest; (nearest = nearest_unsettled(distances, settled, count)) != NO_NODE;) {
        settled[nearest] = TRUE;
        rules->overestimates[nearest] =
            cost_less(distances[nearest], graph_node(graph, nearest)->estimate);
        if (rules->overestimates[nearest] && rules->first_overestimate == NO_NODE) {
            rules->first_overestimate = nearest;
            rules->its_distance = distances[nearest];
        }
        for (guint i = backward->first[nearest]; i < backward->first[nearest + 1]; i++) {
            Cost *known = &distances[move_target(graph, backward->moves[i])];
            *known = MIN(*known, distances[nearest] + cost(backward, NULL, backward->moves[i]));
        }
    }
}

/* Finds the edges along which h falls by more than the cost. It cannot do so in both directions. */
static void find_inconsistencies(GraphRules *rules)
{
    const Graph *graph = rules->graph;
    for (Move move = 0; move < 2 * graph->edges->len; move++) {
        Cost before = graph_node(graph, move_source(graph, move))->estimate;
        Cost after = graph_node(graph, move_target(graph, move))->estimate;
        if (can_take(graph, move, FALSE) &&
            cost_less(graph_edge(graph, move_edge(move))->cost + after, before) &&
            rules->inconsistent_edges++ == 0)
            rules->first_inconsistency = move;
    }
}

static void define_problem(GraphRules *rules)
{
    const Graph *graph = rules->graph;
    Problem *problem = &rules->instance.problem;
    gboolean weighted = FALSE;

    *problem = (Problem){
        .space = {&rules->forward, sizeof(NodeId), link_nodes(&rules->forward, graph, FALSE),
                  !graph->directed, list_moves, .apply = apply},
        .is_goal = is_goal,
        .equal_costs = TRUE,
        .goal = rules->only_goal != NO_NODE ? &rules->only_goal : NULL,
        .backward = &rules->backward_problem,
    };
    for (guint edge = 0; edge < graph->edges->len; edge++) {
        weighted |= graph_edge(graph, edge)->cost != 1;
        problem->has_free_moves |= graph_edge(graph, edge)->cost == 0;
        problem->equal_costs &= graph_edge(graph, edge)->cost == graph_edge(graph, 0)->cost;
    }
    problem->cost = weighted ? cost : NULL;

    rules->backward_problem = *problem;
    rules->backward_problem.space.rules = &rules->backward;
    rules->backward_problem.space.max_moves = link_nodes(&rules->backward, graph, TRUE);

    for (guint node = 0; node < graph->nodes->len; node++)
        rules->has_estimates |= graph_node(graph, node)->estimate > 0;
    rules->first_overestimate = NO_NODE;
    if (rules->has_estimates) {
        find_overestimates(rules);
        find_inconsistencies(rules);
    }
    problem->heuristics = heuristics[graph_is_consistent(rules)   ? CONSISTENT
                                     : graph_is_admissible(rules) ? ADMISSIBLE
                                                                  : INADMISSIBLE];
    problem->default_heuristic = problem->heuristics[0];
}

static NodeId find_only_goal(const Graph *graph)
{
    if (graph_count_goals(graph) != 1)
        return NO_NODE;
    NodeId goal = 0;
    while (!graph_is_goal(graph, goal))
        goal++;
    return goal;
}

Position *graph_position_new(const Graph *graph)
{
    GraphRules *rules = instance_new(&graph_puzzle, sizeof(GraphRules));
    g_autoptr(Instance) instance = &rules->instance;

    rules->graph = graph_copy(graph, NO_NODE);
    graph_fall_back(rules->graph, &rules->graph->start, USUAL_START);
    if (graph_count_goals(rules->graph) == 0)
        graph_add_goal(rules->graph, graph_find(rules->graph, USUAL_GOAL));
    rules->only_goal = find_only_goal(rules->graph);
    rules->overestimates = g_new0(gboolean, graph->nodes->len);
    rules->lanes = layout_lanes(rules->graph);
    define_problem(rules);
    rules->plain_layout = layout_in_layers(rules);

    g_autoptr(Position) position = position_new(instance, &rules->graph->start);
    g_autoptr(GArray) layout = graph_is_placed(graph) ? layout_of(rules->graph) : NULL;
    return position_with_layout(position, layout);
}

Graph *graph_of(const Position *position)
{
    Graph *graph = graph_copy(graph_rules(position)->graph, NO_NODE);
    graph->start = graph_current(position);
    for (guint node = 0; node < graph->nodes->len; node++) {
        graph_node(graph, node)->place = g_array_index(graph_layout(position), Place, node);
        graph_node(graph, node)->placed = TRUE;
    }
    return graph;
}

void graph_rules_clear(Instance *instance)
{
    GraphRules *rules = (GraphRules *)instance;
    graph_free(rules->graph);
    g_free(rules->overestimates);
    g_free(rules->lanes);
    g_array_unref(rules->plain_layout);
    g_free(rules->forward.first);
    g_free(rules->forward.moves);
    g_free(rules->backward.first);
    g_free(rules->backward.moves);
}

gboolean graph_rules_equal(const Instance *a, const Instance *b)
{
    const Graph *one = ((const GraphRules *)a)->graph, *other = ((const GraphRules *)b)->graph;
    gboolean equal = one->nodes->len == other->nodes->len && one->edges->len == other->edges->len &&
                     one->directed == other->directed;

    for (guint id = 0; equal && id < one->nodes->len; id++) {
        const Node *x = graph_node(one, id), *y = graph_node(other, id);
        equal =
            g_str_equal(x->name, y->name) && x->estimate == y->estimate && x->is_goal == y->is_goal;
    }
    for (guint id = 0; equal && id < one->edges->len; id++) {
        const Edge *x = graph_edge(one, id), *y = graph_edge(other, id);
        equal = x->from == y->from && x->to == y->to && x->directed == y->directed &&
                x->cost == y->cost;
    }
    return equal;
}
