/* MAX is a triangle that points up, MIN one that points down, and a leaf a box. */
#pragma once

#include "board/pieces.h"
#include "puzzles/gametree/board/pen.h"

void gametree_draw_nodes(Pen *pen);
/* With its value, and without its name. */
void gametree_draw_node(Pen *pen, Vertex vertex, gboolean has_token);
/* A line round the node. It can be seen however small the node is. */
void gametree_ring_node(const Pen *pen, ItemId item, double gap, double width, RingKind kind);

/* How far the node and its name reach to the left. */
double gametree_left_end(Pen *pen, Vertex vertex);
