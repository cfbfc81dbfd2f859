/* The dashed arrows that lead from repeated nodes to their twins. A small tree with few repeats has
 * all of them. Any other has only those of the current node and of the spot under the pointer. */
#pragma once

#include "views/tree/scene.h"

/* Whether the tree has so few repeats, or duplicate subtrees, that each has its arrow. */
gboolean tree_links_twins(const TreeScene *scene);

/* The arrows pass behind the text of the spots from `first` to just before `end`. */
void tree_twin_links_draw(cairo_t *cr, const ViewContext *context, const TreeGrid *grid,
                          guint32 first, guint32 end);
