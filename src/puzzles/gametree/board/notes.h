/* What a search writes round the nodes: α and β, its cuts, and a value on its way up. */
#pragma once

#include "puzzles/gametree/board/tree-painter.h"

void gametree_draw_notes(TreePainter *painter);
void gametree_draw_rising_value(TreePainter *painter);
