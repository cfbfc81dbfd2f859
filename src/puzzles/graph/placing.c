#include "puzzles/graph/placing.h"

#include "puzzles/graph/layout.h"

#include <math.h>

#define MOST_NEWCOMERS 3

void graph_find_room(Graph *graph, NodeId node, Place near)
{
    enum { STEPS = 16 };
    Node *newcomer = graph_node(graph, node);
    double best = -INFINITY;

    for (guint i = 0; i < (STEPS + 1) * (STEPS + 1); i++) {
        guint column = i % (STEPS + 1), row = i / (STEPS + 1);
        Place place = {(double)column / STEPS, (double)row / STEPS};
        double room = 0.45;
        for (guint other = 0; other < graph->nodes->len; other++)
            if (other != node && graph_node(graph, other)->placed)
                room = MIN(room, place_distance(place, graph_node(graph, other)->place));
        double merit = room - 0.2 * place_distance(place, near);
        if (merit > best) {
            best = merit;
            newcomer->place = place;
        }
    }
    newcomer->placed = TRUE;
}

static gboolean are_joined(const GraphRules *rules, NodeId a, NodeId b)
{
    const Adjacency *ways[] = {&rules->forward, &rules->backward};
    for (gsize way = 0; a != NO_NODE && way < G_N_ELEMENTS(ways); way++)
        for (guint i = ways[way]->first[a]; i < ways[way]->first[a + 1]; i++)
            if (move_target(rules->graph, ways[way]->moves[i]) == b)
                return TRUE;
    return FALSE;
}

static gboolean is_edit_of(const Graph *graph, const GraphRules *old)
{
    NodeId was[GRAPH_MOST_NODES] = {0};
    guint newcomers = 0, kept = 0;
    for (guint node = 0; node < graph->nodes->len; node++) {
        was[node] = graph_find(old->graph, graph_node(graph, node)->name);
        newcomers += was[node] == NO_NODE;
    }
    for (guint edge = 0; newcomers <= MOST_NEWCOMERS && edge < graph->edges->len; edge++)
        kept +=
            are_joined(old, was[graph_edge(graph, edge)->from], was[graph_edge(graph, edge)->to]);
    return newcomers <= MOST_NEWCOMERS && 2 * newcomers < graph->nodes->len &&
           2 * kept + 1 >= MAX(graph->edges->len, old->graph->edges->len);
}

static Place beside_a_neighbour(const Graph *graph, NodeId node)
{
    for (Move move = 0; move < 2 * graph->edges->len; move++)
        if (move_source(graph, move) == node && graph_node(graph, move_target(graph, move))->placed)
            return graph_node(graph, move_target(graph, move))->place;
    return (Place){0.5, 0.5};
}

void graph_keep_places(Graph *graph, const Position *current)
{
    if (graph_is_placed(graph) || current->layout == NULL ||
        !is_edit_of(graph, graph_rules(current)))
        return;
    for (guint id = 0; id < graph->nodes->len; id++) {
        Node *node = graph_node(graph, id);
        NodeId was = graph_find(graph_rules(current)->graph, node->name);
        node->placed = was != NO_NODE;
        if (node->placed)
            node->place = g_array_index(current->layout, Place, was);
    }
    for (guint node = 0; node < graph->nodes->len; node++)
        if (!graph_node(graph, node)->placed)
            graph_find_room(graph, (NodeId)node, beside_a_neighbour(graph, (NodeId)node));
}
