/* The states that can be reached from a position, or those of a StateScope, and the moves between
 * them. A space that is too large to draw is only measured. A graph is immutable and
 * reference-counted. */
#pragma once

#include "puzzle/puzzle.h"
#include "search/search.h"
#include "search/store/state-table.h"

enum {
    STATE_GRAPH_MOST_STATES = 750,
    STATE_GRAPH_MOST_EDGES = 3000,
    /* Counting stops here, which keeps the table too small to matter to the memory budget. */
    STATE_GRAPH_MOST_COUNTED = 5000,
};

typedef enum { STATE_REACHABLE, STATE_UNREACHABLE, STATE_UNSAFE, STATE_KINDS } StateKind;

/* Only a reachable state has a depth, a place and edges. */
typedef struct {
    StateKind kind;
    guint depth; /* The fewest moves from the start. */
    Place place; /* Any two are at least 1 apart, across or down. In layers, y is the depth. */
    gboolean is_goal;
    gboolean beyond_goal; /* Every path to it leads through a goal. */
    gboolean on_shortest; /* It lies on one of the cheapest solutions. */
    gboolean on_cycle;
    gboolean leads_further; /* It has a move to a state outside the radius. */
} StateGraphState;

/* A move and the one that takes it back at the same cost make one edge, from the earlier state. */
typedef struct {
    guint from, to;
    Move move;
    Move move_back;
    gboolean two_way;
    Cost cost;
    guint twin; /* How many earlier edges join the same two states. */
    gboolean on_shortest;
    gboolean on_cycle;
} StateGraphEdge;

typedef struct {
    Position *start;
    StateScope scope;
    SpaceSize size;    /* The size, as far as the puzzle and the count can tell. */
    gboolean complete; /* Without it, the states and edges are empty. */

    StateTable *table; /* By kind, and then in breadth-first order, so the start is state 0. */
    GArray *states;    /* Of StateGraphState, in the same order. */
    GArray *edges;     /* Of StateGraphEdge, in the order of `from`. */
    gboolean layered;  /* FALSE if the puzzle gave the places. */
    guint counts[STATE_KINDS];
    gboolean is_partial; /* The radius leaves out some reachable states. */
    gboolean has_goal;   /* One of its reachable states is a goal. */
    /* Of guint: the states round the shortest cycle through the start, which comes first. It is
     * empty unless the graph is partial and has no goal. */
    GArray *cycle;
    guint beyond_goal_count;
    /* The number of cheapest solutions. It is 0, and none is marked, if free moves or the radius
     * leave it in doubt. */
    guint64 shortest_count;
} StateGraph;

static inline gboolean state_scope_equal(StateScope a, StateScope b)
{
    return a.has_radius == b.has_radius && a.radius == b.radius && a.all_states == b.all_states;
}

/* Runs on the calling thread. The position is legal, and `search` is new. */
StateGraph *state_graph_make(const Position *start, StateScope scope, Search *search);
/* The same, but a scope that has too many states is narrowed until it can be drawn. */
StateGraph *state_graph_make_to_fit(const Position *start, StateScope scope, Search *search);
StateGraph *state_graph_ref(const StateGraph *graph);
void state_graph_unref(StateGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StateGraph, state_graph_unref)

Position *state_graph_position(const StateGraph *graph, guint state);

/* The edge that a move takes between two states, or NOT_IN_TABLE if there is none. */
guint state_graph_find_edge(const StateGraph *graph, guint from, guint to, Move move);

static inline StateGraphState *state_graph_state(const StateGraph *graph, guint state)
{
    return &g_array_index(graph->states, StateGraphState, state);
}

static inline StateGraphEdge *state_graph_edge(const StateGraph *graph, guint edge)
{
    return &g_array_index(graph->edges, StateGraphEdge, edge);
}

static inline guint state_graph_layer_count(const StateGraph *graph)
{
    return state_graph_state(graph, graph->counts[STATE_REACHABLE] - 1)->depth + 1;
}

/* Whether the puzzle can list all its states, and they are not known to be too many. */
static inline gboolean state_graph_can_show_all(const StateGraph *graph)
{
    return position_puzzle(graph->start)->path.list_states != NULL &&
           graph->size.all <= STATE_GRAPH_MOST_STATES;
}
