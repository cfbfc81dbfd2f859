#include "study/state-graph/cycle.h"

/* How a breadth-first search came to a state. */
typedef struct {
    guint moves; /* From the start, or 0 if the state has not been reached. */
    guint parent;
    guint edge;
} Arrival;

static gboolean arrive(Arrival *arrivals, guint moves, guint from, guint to, guint edge)
{
    if (arrivals[from].moves != moves || arrivals[to].moves > 0 || (to == 0 && moves < 2))
        return FALSE;
    arrivals[to] = (Arrival){moves + 1, from, edge};
    return TRUE;
}

/* Searches for a way back to the start after the first edge, of fewer than `limit` moves in all. */
static Arrival *search_after(const StateGraph *graph, guint first, guint limit)
{
    Arrival *arrivals = g_new0(Arrival, graph->states->len);
    gboolean has_grown = TRUE;

    arrivals[state_graph_edge(graph, first)->to] = (Arrival){1, 0, first};
    for (guint moves = 1; has_grown && arrivals[0].moves == 0 && moves + 1 < limit; moves++) {
        has_grown = FALSE;
        for (guint i = 0; i < graph->edges->len; i++) {
            const StateGraphEdge *edge = state_graph_edge(graph, i);
            has_grown |= arrive(arrivals, moves, edge->from, edge->to, i);
            has_grown |= edge->two_way && arrive(arrivals, moves, edge->to, edge->from, i);
        }
    }
    return arrivals;
}

void state_graph_mark_cycle(StateGraph *graph)
{
    g_autofree Arrival *best = NULL;
    for (guint i = 0; i < graph->edges->len && state_graph_edge(graph, i)->from == 0; i++) {
        if (state_graph_edge(graph, i)->to == 0)
            continue;
        g_autofree Arrival *arrivals =
            search_after(graph, i, best != NULL ? best[0].moves : G_MAXUINT);
        if (arrivals[0].moves > 0) {
            g_free(best);
            best = g_steal_pointer(&arrivals);
        }
    }
    for (guint state = 0; best != NULL && graph->cycle->len < best[0].moves;) {
        state_graph_edge(graph, best[state].edge)->on_cycle = TRUE;
        state = best[state].parent;
        state_graph_state(graph, state)->on_cycle = TRUE;
        g_array_prepend_val(graph->cycle, state);
    }
}
