/* A close-up of the node in hand with its family, for when it lies within a count. Unfolding down
 * to it would move the other nodes. */
#pragma once

#include "views/tree/painter.h"

/* In pixels, along the bottom of the easel. It is empty unless the node is hidden. */
Rect tree_inset_area(const ViewContext *context, const TreeScene *scene);

void tree_inset_draw(cairo_t *cr, const ViewContext *context, const TreeScene *scene);
