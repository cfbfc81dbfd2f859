/* Dijkstra's algorithm, over so few states that it needs no queue. A path ends at its first
 * goal. */
#include "study/state-graph/solutions.h"

#include <math.h>

typedef struct {
    Cost cost;
    guint64 ways;
    gboolean settled;
} Distance;

/* The start is expanded even if it is a goal, or every other state would be beyond the goal. */
static gboolean leads_on(const StateGraph *graph, guint state)
{
    return state == 0 || !state_graph_state(graph, state)->is_goal;
}

static guint nearest_unsettled(const StateGraph *graph, const Distance *distances)
{
    guint nearest = NOT_IN_TABLE;
    for (guint i = 0; i < graph->states->len; i++)
        if (!distances[i].settled && distances[i].ways > 0 &&
            (nearest == NOT_IN_TABLE || distances[i].cost < distances[nearest].cost))
            nearest = i;
    return nearest;
}

static void relax(const Distance *from, Cost step, Distance *to)
{
    Cost cost = from->cost + step;
    if (to->settled)
        return;
    if (cost_less(cost, to->cost))
        *to = (Distance){cost, from->ways, FALSE};
    else if (!cost_less(to->cost, cost))
        to->ways = count_sum(to->ways, from->ways);
}

static void settle(const StateGraph *graph, Distance *distances, guint state)
{
    distances[state].settled = TRUE;
    for (guint i = 0; i < graph->edges->len && leads_on(graph, state); i++) {
        const StateGraphEdge *edge = state_graph_edge(graph, i);
        if (edge->from == state)
            relax(&distances[state], edge->cost, &distances[edge->to]);
        else if (edge->to == state && edge->two_way)
            relax(&distances[state], edge->cost, &distances[edge->from]);
    }
}

static void mark_goals(StateGraph *graph, const Distance *distances)
{
    Cost least = INFINITY;
    for (guint i = 0; i < graph->states->len; i++)
        if (state_graph_state(graph, i)->is_goal)
            least = MIN(least, distances[i].cost);
    for (guint i = 0; i < graph->states->len; i++) {
        StateGraphState *state = state_graph_state(graph, i);
        state->beyond_goal = !distances[i].settled;
        graph->beyond_goal_count += state->beyond_goal;
        state->on_shortest = state->is_goal && !cost_less(least, distances[i].cost);
        if (state->on_shortest)
            graph->shortest_count = count_sum(graph->shortest_count, distances[i].ways);
    }
}

/* Marks an edge and its source if it is a cheapest way into a marked state. Returns TRUE if new. */
static gboolean mark_step(StateGraph *graph, const Distance *distances, StateGraphEdge *edge,
                          guint from, guint to)
{
    if (edge->on_shortest || from == to || !state_graph_state(graph, to)->on_shortest ||
        state_graph_state(graph, from)->is_goal ||
        cost_less(distances[to].cost, distances[from].cost + edge->cost))
        return FALSE;
    edge->on_shortest = state_graph_state(graph, from)->on_shortest = TRUE;
    return TRUE;
}

static gboolean mark_steps(StateGraph *graph, const Distance *distances)
{
    gboolean marked = FALSE;
    for (guint i = graph->edges->len; i-- > 0;) {
        StateGraphEdge *edge = state_graph_edge(graph, i);
        marked |= mark_step(graph, distances, edge, edge->from, edge->to);
        marked |= edge->two_way && mark_step(graph, distances, edge, edge->to, edge->from);
    }
    return marked;
}

/* A marked move that costs nothing may lead into a dead end or round a loop. */
static gboolean marks_a_free_move(const StateGraph *graph)
{
    for (guint i = 0; i < graph->edges->len; i++)
        if (state_graph_edge(graph, i)->on_shortest && state_graph_edge(graph, i)->cost == 0)
            return TRUE;
    return FALSE;
}

static void unmark(StateGraph *graph)
{
    graph->shortest_count = 0;
    for (guint i = 0; i < graph->edges->len; i++)
        state_graph_edge(graph, i)->on_shortest = FALSE;
    for (guint i = 0; i < graph->states->len; i++)
        state_graph_state(graph, i)->on_shortest = FALSE;
}

void state_graph_mark_solutions(StateGraph *graph)
{
    g_autofree Distance *distances = g_new(Distance, graph->states->len);
    for (guint i = 0; i < graph->states->len; i++)
        distances[i] = i == 0 ? (Distance){.ways = 1} : (Distance){.cost = INFINITY};
    for (guint state = 0; state != NOT_IN_TABLE; state = nearest_unsettled(graph, distances))
        settle(graph, distances, state);

    mark_goals(graph, distances);
    while (mark_steps(graph, distances))
        continue;
    if (marks_a_free_move(graph))
        unmark(graph);
}
