/* The geometry of a layout, which is an array with a Place for each node. */
#pragma once

#include "puzzles/graph/graph.h"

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
