/* MAX is a triangle that points up, MIN one that points down, and a leaf a box. */
#pragma once

#include "board/pieces.h"
#include "puzzles/gametree/board/tree-painter.h"

void gametree_draw_nodes(TreePainter *painter);
/* Draws a node with its value, but not its name. */
void gametree_draw_node(TreePainter *painter, Vertex vertex, gboolean has_token);
/* The ring is visible however small the node is. It is not drawn if the item is not a node. */
void gametree_ring_node(const TreePainter *painter, ItemId item, double gap, double width,
                        RingKind kind);

/* The x of the left end of the node and its name. */
double gametree_left_end(TreePainter *painter, Vertex vertex);
