#include "study/state-graph/trail.h"

AtlasTrail *atlas_trail_new(const Atlas *atlas, const Answer *answer)
{
    AtlasTrail *trail = g_new(AtlasTrail, 1);
    guint from = 0;
    *trail =
        (AtlasTrail){g_new0(gboolean, atlas->states->len), g_new0(gboolean, atlas->edges->len)};

    trail->states[from] = TRUE;
    for (guint step = 0; step < answer_length(answer); step++) {
        guint to = state_table_find(atlas->table, answer_position(answer, step + 1)->state);
        guint edge = atlas_find_edge(atlas, from, to, answer_move(answer, step));
        g_return_val_if_fail(edge != NOT_IN_TABLE, trail);
        trail->states[to] = trail->edges[edge] = TRUE;
        from = to;
    }
    return trail;
}

void atlas_trail_free(AtlasTrail *trail)
{
    g_free(trail->states);
    g_free(trail->edges);
    g_free(trail);
}

gboolean atlas_trail_has_rivals(const Atlas *atlas, const AtlasTrail *trail)
{
    for (guint i = 0; i < atlas->edges->len; i++)
        if (atlas_edge(atlas, i)->on_shortest && !trail->edges[i])
            return TRUE;
    return FALSE;
}
