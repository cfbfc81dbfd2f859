/* Dijkstra's algorithm, over so few states that it needs no queue. A way ends at its first goal. */
#include "study/state-graph/solutions.h"

#include <math.h>

typedef struct {
    Cost cost;
    guint64 ways;
    gboolean settled;
} Reach;

/* A start that is a goal does not put all else beyond it. */
static gboolean leads_on(const Atlas *atlas, guint state)
{
    return state == 0 || !atlas_state(atlas, state)->is_goal;
}

static guint nearest_unsettled(const Atlas *atlas, const Reach *reach)
{
    guint nearest = NOT_IN_TABLE;
    for (guint i = 0; i < atlas->states->len; i++)
        if (!reach[i].settled && reach[i].ways > 0 &&
            (nearest == NOT_IN_TABLE || reach[i].cost < reach[nearest].cost))
            nearest = i;
    return nearest;
}

static void relax(const Reach *from, Cost step, Reach *to)
{
    Cost cost = from->cost + step;
    if (to->settled)
        return;
    if (cost_less(cost, to->cost))
        *to = (Reach){cost, from->ways, FALSE};
    else if (!cost_less(to->cost, cost))
        to->ways = count_sum(to->ways, from->ways);
}

static void settle(const Atlas *atlas, Reach *reach, guint state)
{
    reach[state].settled = TRUE;
    for (guint i = 0; i < atlas->edges->len && leads_on(atlas, state); i++) {
        const AtlasEdge *edge = atlas_edge(atlas, i);
        if (edge->from == state)
            relax(&reach[state], edge->cost, &reach[edge->to]);
        else if (edge->to == state && edge->two_way)
            relax(&reach[state], edge->cost, &reach[edge->from]);
    }
}

static void mark_goals(Atlas *atlas, const Reach *reach)
{
    Cost least = INFINITY;
    for (guint i = 0; i < atlas->states->len; i++)
        if (atlas_state(atlas, i)->is_goal)
            least = MIN(least, reach[i].cost);
    for (guint i = 0; i < atlas->states->len; i++) {
        AtlasState *state = atlas_state(atlas, i);
        state->beyond_goal = !reach[i].settled;
        atlas->beyond_goal_count += state->beyond_goal;
        state->on_shortest = state->is_goal && !cost_less(least, reach[i].cost);
        if (state->on_shortest)
            atlas->shortest_count = count_sum(atlas->shortest_count, reach[i].ways);
    }
}

/* Marks the edge and its source if it is a cheapest way into a marked state. TRUE if that is news.
 */
static gboolean mark_step(Atlas *atlas, const Reach *reach, AtlasEdge *edge, guint from, guint to)
{
    if (edge->on_shortest || from == to || !atlas_state(atlas, to)->on_shortest ||
        atlas_state(atlas, from)->is_goal ||
        cost_less(reach[to].cost, reach[from].cost + edge->cost))
        return FALSE;
    edge->on_shortest = atlas_state(atlas, from)->on_shortest = TRUE;
    return TRUE;
}

static gboolean mark_steps(Atlas *atlas, const Reach *reach)
{
    gboolean marked = FALSE;
    for (guint i = atlas->edges->len; i-- > 0;) {
        AtlasEdge *edge = atlas_edge(atlas, i);
        marked |= mark_step(atlas, reach, edge, edge->from, edge->to);
        marked |= edge->two_way && mark_step(atlas, reach, edge, edge->to, edge->from);
    }
    return marked;
}

/* It may lead into a dead end, or round a loop, at no cost. */
static gboolean marks_a_free_move(const Atlas *atlas)
{
    for (guint i = 0; i < atlas->edges->len; i++)
        if (atlas_edge(atlas, i)->on_shortest && atlas_edge(atlas, i)->cost == 0)
            return TRUE;
    return FALSE;
}

static void unmark(Atlas *atlas)
{
    atlas->shortest_count = 0;
    for (guint i = 0; i < atlas->edges->len; i++)
        atlas_edge(atlas, i)->on_shortest = FALSE;
    for (guint i = 0; i < atlas->states->len; i++)
        atlas_state(atlas, i)->on_shortest = FALSE;
}

void atlas_mark_solutions(Atlas *atlas)
{
    g_autofree Reach *reach = g_new(Reach, atlas->states->len);
    for (guint i = 0; i < atlas->states->len; i++)
        reach[i] = i == 0 ? (Reach){.ways = 1} : (Reach){.cost = INFINITY};
    for (guint state = 0; state != NOT_IN_TABLE; state = nearest_unsettled(atlas, reach))
        settle(atlas, reach, state);

    mark_goals(atlas, reach);
    while (mark_steps(atlas, reach))
        continue;
    if (marks_a_free_move(atlas))
        unmark(atlas);
}
