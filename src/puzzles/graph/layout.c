#include "puzzles/graph/layout.h"

#include <math.h>

/* Stretching a thin layout any further would exaggerate its small bends. */
#define MOST_STRETCH 4

GArray *layout_of(const Graph *graph)
{
    GArray *layout = g_array_sized_new(FALSE, FALSE, sizeof(Place), graph->nodes->len);
    for (guint node = 0; node < graph->nodes->len; node++)
        g_array_append_val(layout, graph_node(graph, node)->place);
    return layout;
}

Place layout_span(const Graph *graph, Place *middle)
{
    Place least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    for (guint node = 0; node < graph->nodes->len; node++) {
        Place place = graph_node(graph, node)->place;
        least = (Place){MIN(least.x, place.x), MIN(least.y, place.y)};
        most = (Place){MAX(most.x, place.x), MAX(most.y, place.y)};
    }
    *middle = (Place){(least.x + most.x) / 2, (least.y + most.y) / 2};
    return (Place){most.x - least.x, most.y - least.y};
}

void layout_fit(Graph *graph)
{
    Place middle;
    Place span = layout_span(graph, &middle);
    double least = MAX(MAX(span.x, span.y) / MOST_STRETCH, 1e-9);
    for (guint node = 0; node < graph->nodes->len; node++) {
        Place *place = &graph_node(graph, node)->place;
        *place = (Place){0.5 + (place->x - middle.x) / MAX(span.x, least),
                         0.5 + (place->y - middle.y) / MAX(span.y, least)};
    }
}

double place_distance(Place a, Place b)
{
    return hypot((a.x - b.x) * BOARD_ASPECT, a.y - b.y);
}

static guint *pair_count(GHashTable *counts, const Edge *edge)
{
    int pair = MIN(edge->from, edge->to) * GRAPH_MOST_NODES + MAX(edge->from, edge->to);
    if (!g_hash_table_contains(counts, &pair))
        g_hash_table_insert(counts, g_memdup2(&pair, sizeof pair), g_new0(guint, 1));
    return g_hash_table_lookup(counts, &pair);
}

double *layout_lanes(const Graph *graph)
{
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, g_free);
    double *lanes = g_new(double, graph->edges->len);

    for (guint id = 0; id < graph->edges->len; id++)
        lanes[id] = (*pair_count(counts, graph_edge(graph, id)))++;
    for (guint id = 0; id < graph->edges->len; id++) {
        const Edge *edge = graph_edge(graph, id);
        if (edge->from != edge->to)
            lanes[id] = (lanes[id] - (*pair_count(counts, edge) - 1) / 2.0) *
                        (edge->from < edge->to ? 1 : -1);
    }
    return lanes;
}
