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

Frame node_frame(const Geometry *geometry, Rect area);
void draw_signs(cairo_t *cr, const Geometry *geometry, Rect area, Signs signs);
void draw_key(cairo_t *cr, const Geometry *geometry);

/* The rest is for a scene that has search marks. */

NodeId search_start_node(const Scene *scene);

/* The colour of the path to the current node. */
Colour search_path_colour(const Scene *scene);

/* Visit numbers would hide a crowded graph, so there they appear only once it is zoomed. */
gboolean has_room_for_numbers(const Geometry *geometry);
/* Draws nothing if the node has not been visited. */
void draw_node_number(cairo_t *cr, const Geometry *geometry, NodeId node);
