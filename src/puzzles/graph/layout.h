/* The measures of a layout, which is an array of Place by node. */
#pragma once

#include "puzzles/graph/graph.h"

/* A board is about this much wider than tall. */
#define BOARD_ASPECT 2

/* In board heights. */
double place_distance(Place a, Place b);

/* The places that the nodes hold. */
GArray *layout_of(const Graph *graph);

/* The width and height of the box round the nodes, and its middle. */
Place layout_span(const Graph *graph, Place *middle);

/* Scales the nodes' places, in any unit, to fill the board. */
void layout_fit(Graph *graph);

/* For each edge, how far aside it runs, in lanes; for a self-loop, how many lie inside it. */
double *layout_lanes(const Graph *graph);
