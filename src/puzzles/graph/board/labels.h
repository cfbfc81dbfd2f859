/* Where the costs, estimates and visit numbers of a graph are written. Widths are generous
 * estimates, as for the nodes' names. */
#pragma once

#include "puzzles/graph/board/geometry.h"

double label_height(const Geometry *geometry);
double label_text_size(const Geometry *geometry);

char *estimate_text(const Geometry *geometry, NodeId node);
Rect estimate_area(const Geometry *geometry, NodeId node);

Rect number_area(const Geometry *geometry, NodeId node, guint number);

/* `along` runs from 0 to 1 on the edge's curve. */
Rect cost_area(const Geometry *geometry, guint edge, double along);

/* Returns how far along each edge its cost goes: the middle or, in a small graph, the nearest place
 * where it covers no node and no other label. The caller frees the array. */
double *place_costs(const Geometry *geometry);
