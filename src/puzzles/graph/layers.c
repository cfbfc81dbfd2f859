#include "puzzles/graph/layout.h"

static void add_neighbours(Layers *layers, const Adjacency *adjacency, NodeId node)
{
    for (guint i = adjacency->first[node]; i < adjacency->first[node + 1]; i++) {
        NodeId next = move_target(adjacency->graph, adjacency->moves[i]);
        if (layers->depths[next] == 0) {
            layers->depths[next] = layers->depths[node] + 1;
            layers->order[layers->count++] = next;
        }
    }
}

static void add_part(Layers *layers, const GraphRules *rules, NodeId root)
{
    if (root == NO_NODE || layers->depths[root] > 0)
        return;
    layers->parts++;
    layers->depths[root] = 1;
    layers->order[layers->count++] = root;
    for (guint next = layers->count - 1; next < layers->count; next++) {
        add_neighbours(layers, &rules->forward, layers->order[next]);
        add_neighbours(layers, &rules->backward, layers->order[next]);
    }
}

Layers layers_from(const GraphRules *rules, NodeId start)
{
    Layers layers = {0};
    add_part(&layers, rules, start);
    for (guint node = 0; node < rules->graph->nodes->len; node++)
        add_part(&layers, rules, (NodeId)node);
    return layers;
}

GArray *layout_in_layers(const GraphRules *rules)
{
    Layers layers = layers_from(rules, rules->graph->start);
    guint sizes[GRAPH_MOST_NODES + 1] = {0}, filled[GRAPH_MOST_NODES + 1] = {0};
    guint deepest = 1;
    GArray *layout = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Place)), layers.count);

    for (guint node = 0; node < layers.count; node++) {
        sizes[layers.depths[node]]++;
        deepest = MAX(deepest, layers.depths[node]);
    }
    for (guint i = 0; i < layers.count; i++) {
        guint depth = layers.depths[layers.order[i]];
        double row = filled[depth]++;
        /* Columns bow a little, so that an edge within one misses the nodes between its ends. */
        double y = (row + 0.5) / sizes[depth], bow = (y - 0.5) * (y - 0.5);
        g_array_index(layout, Place, layers.order[i]) = (Place){(depth - 0.5 - bow) / deepest, y};
    }
    return layout;
}
