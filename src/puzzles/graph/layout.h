/* The geometry of a layout, which is an array with a Place for each node. */
#pragma once

#include "puzzles/graph/rules.h"

/* A board is about this much wider than tall. */
#define BOARD_ASPECT 2

/* The unit is the board's height. */
double place_distance(Place a, Place b);

/* The places that the nodes hold. */
GArray *layout_of(const Graph *graph);

/* The width and height of the box round the nodes, and its middle. */
Place layout_span(const Graph *graph, Place *middle);

/* Scales the nodes' places, in any unit, to fill the board. */
void layout_fit(Graph *graph);

/* Gives each edge's sideways offset among parallel edges, or a self-loop's index on its node. */
double *layout_lanes(const Graph *graph);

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
