/* Where a graph's nodes and edges go. A layout is an array of Place, by node. */
#pragma once

#include "puzzles/graph/rules.h"

#include <gio/gio.h>

/* The places that the nodes hold. */
GArray *layout_of(const Graph *graph);

/* Scales the nodes' places, in any unit, to fill the board. */
void layout_fit(Graph *graph);

/* Quick and plain: a column for each distance from the start. */
GArray *layout_in_layers(const GraphRules *rules);

/* By Graphviz or, with a remark on why not, in layers. It blocks. */
GArray *layout_arrange(const Position *position, GCancellable *cancellable, char **remark);

/* Places a node near `near`, as far from the others as it can. */
void layout_find_room(Graph *graph, NodeId node, Place near);

/* For each edge, how far aside it runs, in lanes; for a self-loop, how many lie inside it. */
double *layout_lanes(const Graph *graph);
