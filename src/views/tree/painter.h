/* Draws the search tree at one step. */
#pragma once

#include "views/tree/scene.h"

void tree_draw(cairo_t *cr, const ViewContext *context, const TreeScene *scene);

/* Draws one node with its labels and any crosses. `area` is in pixels. */
void tree_draw_node(cairo_t *cr, const ViewContext *context, const TreeScene *scene,
                    const NodeCard *card, Rect area, NodeLabels labels);
