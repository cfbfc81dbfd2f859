/* The marks on a graph's nodes, and their key: the start, the goal, and the same search marks as
 * the inspector uses. */
#pragma once

#include "paint/marks.h"
#include "puzzles/graph/board/geometry.h"

/* As in a drawing of an automaton, the start has an arrow and the goal a second ring. A search's
 * current node has a halo. */
typedef struct {
    gboolean start;
    gboolean goal;
    gboolean current;
    Point side; /* Where the arrow comes from, as a unit vector. */
} Signs;

/* The start arrow comes from the left, unless it would there look like the head of an edge. */
Point start_side(const Geometry *geometry, NodeId node);

/* The room that the arrow takes beside a node that is drawn in `area`. */
Rect start_arrow_area(const Geometry *geometry, NodeId node, Rect area);
/* The node's area, with the ring of a goal. */
Rect node_outline(const Geometry *geometry, NodeId node, Rect area);

/* During a search, the arrow and the labels leave this room round a node for the halo. */
double halo_room(const Geometry *geometry);

Frame node_frame(const Geometry *geometry, Rect area);
void draw_signs(cairo_t *cr, const Geometry *geometry, Rect area, Signs signs);
void draw_key(cairo_t *cr, const Geometry *geometry);

/* The rest is for a scene that has search marks. */

NodeId search_start_node(const Scene *scene);

/* The colour of the path to the current node. */
Colour search_path_colour(const Scene *scene);
