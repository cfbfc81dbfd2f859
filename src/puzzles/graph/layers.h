#pragma once

#include "puzzles/graph/rules.h"

/* Breadth-first layers from the start and then from each unreached node, ignoring direction. */
typedef struct {
    guint count;
    NodeId order[GRAPH_MOST_NODES];
    guint depths[GRAPH_MOST_NODES]; /* By node, from 1. */
    guint parts;
} Layers;

Layers layers_from(const GraphRules *rules, NodeId start);

/* A quick and plain layout: a column for each layer. */
GArray *layout_in_layers(const GraphRules *rules);
