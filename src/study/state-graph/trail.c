#include "study/state-graph/trail.h"

StateGraphTrail *state_graph_trail_new(const StateGraph *graph, const Answer *answer)
{
    g_autoptr(StateGraphTrail) trail = g_new(StateGraphTrail, 1);
    guint from = 0;
    *trail = (StateGraphTrail){g_new0(gboolean, graph->states->len),
                               g_new0(gboolean, graph->edges->len)};

    trail->states[from] = TRUE;
    for (guint step = 0; step < answer_length(answer); step++) {
        guint to = state_table_find(graph->table, answer_position(answer, step + 1)->state);
        if (to == NOT_IN_TABLE)
            return NULL;
        guint edge = state_graph_find_edge(graph, from, to, answer_move(answer, step));
        g_return_val_if_fail(edge != NOT_IN_TABLE, NULL);
        trail->states[to] = trail->edges[edge] = TRUE;
        from = to;
    }
    return g_steal_pointer(&trail);
}

void state_graph_trail_free(StateGraphTrail *trail)
{
    g_free(trail->states);
    g_free(trail->edges);
    g_free(trail);
}

gboolean state_graph_trail_has_alternatives(const StateGraph *graph, const StateGraphTrail *trail)
{
    for (guint i = 0; i < graph->edges->len; i++)
        if (state_graph_edge(graph, i)->on_shortest && !trail->edges[i])
            return TRUE;
    return FALSE;
}
