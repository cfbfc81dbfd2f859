#pragma once

#include "puzzles/gametree/board/tree-painter.h"

void gametree_draw_edges(const TreePainter *painter);
/* Draws a move or a hint on the edge from the parent to `child`, as far as `along`. */
void gametree_draw_move(const TreePainter *painter, Vertex child, double along, gboolean hinted);
