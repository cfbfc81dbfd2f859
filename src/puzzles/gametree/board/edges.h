#pragma once

#include "puzzles/gametree/board/pen.h"

void gametree_draw_edges(const Pen *pen);
/* The edge to `child`, from its parent and as far as `along`, as a move that is made or hinted. */
void gametree_draw_move(const Pen *pen, Vertex child, double along, gboolean hinted);
