#include "study/state-graph/state-graph.h"

#include "search/ref-count.h"
#include "search/successors.h"
#include "study/state-graph/cycle.h"
#include "study/state-graph/lanes.h"

#include <math.h>

/* A space that is too large shows about this many states: six moves of the 8-puzzle. */
#define STATES_NEAR_START 130

/* The first edge from this state, or from a later one. */
static guint first_edge_from(const StateGraph *graph, guint state)
{
    guint low = 0, high = graph->edges->len;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (state_graph_edge(graph, middle)->from < state)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static gboolean leaves(const StateGraph *graph, guint edge, guint state)
{
    return edge < graph->edges->len && state_graph_edge(graph, edge)->from == state;
}

guint state_graph_find_edge(const StateGraph *graph, guint from, guint to, Move move)
{
    for (guint i = first_edge_from(graph, from); leaves(graph, i, from); i++)
        if (state_graph_edge(graph, i)->to == to && state_graph_edge(graph, i)->move == move)
            return i;
    for (guint i = first_edge_from(graph, to); leaves(graph, i, to); i++) {
        const StateGraphEdge *edge = state_graph_edge(graph, i);
        if (edge->to == from && edge->two_way && edge->move_back == move)
            return i;
    }
    return NOT_IN_TABLE;
}

static guint count_edges(const StateGraph *graph, guint from, guint to)
{
    guint count = 0;
    for (guint i = first_edge_from(graph, from); leaves(graph, i, from); i++)
        count += state_graph_edge(graph, i)->to == to;
    return count;
}

/* Makes the opposite one-way edge two-way. Returns FALSE if there is no such edge. */
static gboolean join_opposite(StateGraph *graph, const StateGraphEdge *edge)
{
    for (guint i = first_edge_from(graph, edge->to); leaves(graph, i, edge->to); i++) {
        StateGraphEdge *opposite = state_graph_edge(graph, i);
        if (opposite->to == edge->from && !opposite->two_way && opposite->cost == edge->cost) {
            opposite->two_way = TRUE;
            opposite->move_back = edge->move;
            return TRUE;
        }
    }
    return FALSE;
}

static void add_edge(StateGraph *graph, StateGraphEdge edge)
{
    if (join_opposite(graph, &edge))
        return;
    edge.twin = count_edges(graph, edge.from, edge.to);
    if (edge.from != edge.to)
        edge.twin += count_edges(graph, edge.to, edge.from);
    g_array_append_val(graph->edges, edge);
}

static guint add_state(StateGraph *graph, const void *state, guint depth)
{
    guint number = state_table_add(graph->table, state);
    if (number == graph->states->len) {
        StateGraphState added = {.depth = depth,
                                 .is_goal = problem_is_goal(position_problem(graph->start), state)};
        g_array_append_val(graph->states, added);
    }
    return number;
}

static gboolean is_drawable(const StateGraph *graph)
{
    return graph->states->len <= STATE_GRAPH_MOST_STATES &&
           graph->edges->len <= STATE_GRAPH_MOST_EDGES;
}

static void expand(StateGraph *graph, Successors *child, guint from)
{
    const Problem *problem = position_problem(graph->start);
    guint depth = state_graph_state(graph, from)->depth;
    gboolean is_outermost = graph->scope.has_radius && depth == graph->scope.radius;

    successors_start(child, state_table_at(graph->table, from));
    while (is_drawable(graph) && successors_next(child)) {
        if (is_outermost && state_table_find(graph->table, child->state) == NOT_IN_TABLE) {
            graph->is_partial = state_graph_state(graph, from)->leads_further = TRUE;
            continue;
        }
        guint to = add_state(graph, child->state, depth + 1);
        Cost cost = problem_cost(problem, child->parent, child->move);
        add_edge(graph, (StateGraphEdge){from, to, child->move, .cost = cost});
    }
}

/* Returns FALSE if the search was stopped, or there is too much to draw. */
static gboolean explore(StateGraph *graph, Search *search)
{
    Successors *child = successors_new(search, &position_problem(graph->start)->space);
    add_state(graph, graph->start->state, 0);
    for (guint state = 0; state < graph->states->len; state++) {
        if (!search_expand(search))
            return FALSE;
        expand(graph, child, state);
        if (!is_drawable(graph))
            return FALSE;
        graph->has_goal |= state_graph_state(graph, state)->is_goal;
    }
    graph->counts[STATE_REACHABLE] = graph->states->len;
    return TRUE;
}

/* Lists the reachable states, or returns NULL if there are more than `most` or the search was
 * stopped. `radius` gets the greatest depth whose states are all among the first `most`. */
static StateTable *list_reachable(const Position *start, guint most, Search *search, guint *radius)
{
    const StateSpace *space = &position_problem(start)->space;
    Successors *child = successors_new(search, space);
    g_autoptr(StateTable) table = state_table_new(space->state_size);

    state_table_add(table, start->state);
    *radius = 0;
    for (guint state = 0, layer_end = 1; state < state_table_size(table); state++) {
        if (state == layer_end) {
            layer_end = state_table_size(table);
            ++*radius;
        }
        for (successors_start(child, state_table_at(table, state)); successors_next(child);)
            state_table_add(table, child->state);
        if (state_table_size(table) > most || !search_expand(search))
            return NULL;
    }
    return g_steal_pointer(&table);
}

/* Dijkstra's algorithm, over so few states that it needs no queue. A path ends at its first goal.
 */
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
        /* In a partial graph, another way to the state may run outside the radius. */
        state->beyond_goal = !distances[i].settled && !graph->is_partial;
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

/* Marks the cheapest solutions of a new graph, and the states that lie beyond the goal. */
static void mark_solutions(StateGraph *graph)
{
    g_autofree Distance *distances = g_new(Distance, graph->states->len);
    for (guint i = 0; i < graph->states->len; i++)
        distances[i] = i == 0 ? (Distance){.ways = 1} : (Distance){.cost = INFINITY};
    for (guint state = 0; state != NOT_IN_TABLE; state = nearest_unsettled(graph, distances))
        settle(graph, distances, state);

    mark_goals(graph, distances);
    while (mark_steps(graph, distances))
        continue;
    /* With unequal costs, a cheaper solution may run outside the radius. */
    if (marks_a_free_move(graph) ||
        (graph->is_partial && !problem_has_equal_costs(position_problem(graph->start))))
        unmark(graph);
}

static gboolean use_puzzle_places(StateGraph *graph)
{
    const Puzzle *puzzle = position_puzzle(graph->start);
    for (guint i = 0; i < graph->states->len; i++) {
        g_autoptr(Position) position = state_graph_position(graph, i);
        if (puzzle->path.place_state == NULL ||
            !puzzle->path.place_state(position, &state_graph_state(graph, i)->place))
            return FALSE;
    }
    return TRUE;
}

static void add_unreached(StateGraph *graph, const GArray *states, StateKind kind,
                          const StateTable *reachable)
{
    gsize size = position_problem(graph->start)->space.state_size;
    for (guint i = 0; i < states->len; i++) {
        const void *state = states->data + i * size;
        if (state_table_find(reachable, state) != NOT_IN_TABLE)
            continue;
        guint number = add_state(graph, state, 0);
        state_graph_state(graph, number)->kind = kind;
        graph->counts[kind]++;
    }
}

/* Adds the unreachable and the unsafe states. Returns FALSE if there are too many. */
static gboolean add_other_states(StateGraph *graph, const StateTable *reachable)
{
    guint size = (guint)position_problem(graph->start)->space.state_size;
    g_autoptr(GArray) safe = g_array_new(FALSE, FALSE, size);
    g_autoptr(GArray) unsafe = g_array_new(FALSE, FALSE, size);

    position_puzzle(graph->start)->path.list_states(graph->start, safe, unsafe);
    graph->size.all = safe->len + unsafe->len;
    if (reachable == NULL || !state_graph_can_show_all(graph))
        return FALSE;
    add_unreached(graph, safe, STATE_UNREACHABLE, reachable);
    add_unreached(graph, unsafe, STATE_UNSAFE, reachable);
    return TRUE;
}

static gboolean fill(StateGraph *graph, Search *search)
{
    g_autoptr(StateTable) reachable = NULL;
    guint depth = 0;
    if (graph->size.reachable <= STATE_GRAPH_MOST_STATES)
        reachable = list_reachable(graph->start, STATE_GRAPH_MOST_COUNTED, search, &depth);
    if (reachable != NULL)
        graph->size.reachable = state_table_size(reachable);
    if ((graph->scope.all_states && !state_graph_can_show_all(graph)) || !explore(graph, search))
        return FALSE;

    mark_solutions(graph);
    if (graph->is_partial && !graph->has_goal)
        state_graph_mark_cycle(graph);
    graph->layered = !use_puzzle_places(graph);
    if (graph->layered)
        state_graph_place_in_layers(graph, search);
    return !graph->scope.all_states || add_other_states(graph, reachable);
}

StateGraph *state_graph_make(const Position *start, StateScope scope, Search *search)
{
    const Puzzle *puzzle = position_puzzle(start);
    StateGraph *graph = g_atomic_rc_box_new(StateGraph);
    *graph = (StateGraph){
        .start = position_ref(start),
        .scope = scope,
        .size =
            puzzle->path.measure_space != NULL ? puzzle->path.measure_space(start) : (SpaceSize){0},
        .table = state_table_new(position_problem(start)->space.state_size),
        .states = g_array_new(FALSE, FALSE, sizeof(StateGraphState)),
        .edges = g_array_new(FALSE, FALSE, sizeof(StateGraphEdge)),
        .cycle = g_array_new(FALSE, FALSE, sizeof(guint)),
    };

    graph->complete = fill(graph, search);
    if (!graph->complete) {
        g_array_set_size(graph->states, 0);
        g_array_set_size(graph->edges, 0);
    }
    return graph;
}

static StateScope narrowed(const Position *start, StateScope scope, Search *search)
{
    guint radius = 0;
    if (scope.all_states)
        return (StateScope){scope.has_radius, scope.radius, FALSE};
    g_autoptr(StateTable) near = list_reachable(
        start, scope.has_radius ? STATE_GRAPH_MOST_STATES : STATES_NEAR_START, search, &radius);
    return (StateScope){TRUE, scope.has_radius ? MIN(radius, scope.radius - 1) : MAX(radius, 1),
                        FALSE};
}

StateGraph *state_graph_make_to_fit(const Position *start, StateScope scope, Search *search)
{
    StateGraph *graph = state_graph_make(start, scope, search);
    while (!graph->complete && (scope.all_states || !scope.has_radius || scope.radius > 0)) {
        state_graph_unref(graph);
        scope = narrowed(start, scope, search);
        graph = state_graph_make(start, scope, search);
    }
    return graph;
}

static void clear(StateGraph *graph)
{
    position_unref(graph->start);
    state_table_free(graph->table);
    g_array_unref(graph->states);
    g_array_unref(graph->edges);
    g_array_unref(graph->cycle);
}

DEFINE_REF_COUNTING(StateGraph, state_graph, clear)

Position *state_graph_position(const StateGraph *graph, guint state)
{
    return position_with_state(graph->start, state_table_at(graph->table, state));
}
