/* What is marked on a graph's nodes, and the key to it: the start, the goal and, in the same marks
 * as in the inspector, what a search has made of each. */
#pragma once

#include "paint/marks.h"
#include "puzzles/graph/board/geometry.h"

/* As in a drawing of an automaton: an arrow from nowhere for the start, a second ring for the goal.
 * The state in hand has a halo. */
typedef struct {
    gboolean start;
    gboolean goal;
    gboolean in_hand;
    Point side; /* Where the arrow comes from, as a unit vector. */
} Signs;

/* The left, unless an edge runs there: the arrow would seem to be its head. */
Point start_side(const Geometry *geometry, NodeId node);

Frame node_frame(const Geometry *geometry, Rect area);
void draw_signs(cairo_t *cr, const Geometry *geometry, Rect area, Signs signs);
void draw_key(cairo_t *cr, const Geometry *geometry);

/* The rest is for a scene that has a survey. */

NodeId search_start_node(const Scene *scene);

/* Of the path to the state in hand. */
Colour search_path_colour(const Scene *scene);

/* Else they would hide a crowded graph, until it is zoomed. */
gboolean has_room_for_numbers(const Geometry *geometry);
/* Nothing, if it has not been visited. */
void draw_node_number(cairo_t *cr, const Geometry *geometry, NodeId node);
