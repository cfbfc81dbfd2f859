/* Charts the layers of a space in two panels over one axis of depth. The upper has their sizes on a
 * linear scale, and the lower compares them with the tree's on a log scale. It works in pixels. */
#pragma once

#include "study/layers/layer-counts.h"
#include "views/view-context.h"

/* Marks the layers that are stored at the depth `current`, unless it is NO_DEPTH. */
void layer_chart_draw(cairo_t *cr, const ViewContext *context, const LayerCounts *counts,
                      guint current);

/* Returns NO_DEPTH outside the panels. */
guint layer_chart_depth_at(const ViewContext *context, const LayerCounts *counts, Point point);
