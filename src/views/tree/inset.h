/* A close-up of the current node with its parent or children, for when it is folded into a count.
 * Unfolding the tree down to it would move the other nodes. */
#pragma once

#include "views/tree/painter.h"

/* The inset's area in pixels, along the bottom of the view. It is empty unless the node is
 * folded. */
Rect tree_inset_area(const ViewContext *context, const TreeScene *scene);

void tree_inset_draw(cairo_t *cr, const ViewContext *context, const TreeScene *scene);

/* The height in units of a slide's close-up, whose thumbnails have this scale. */
double tree_close_up_height(const Board *board, const Recording *recording, double card_scale);

/* Draws the close-up in the panel that a slide keeps for it, whether or not the node is folded. */
void tree_close_up_draw(cairo_t *cr, const ViewContext *context, const TreeScene *scene,
                        Rect panel);
