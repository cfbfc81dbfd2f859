/* The layers of a space as two panels over one axis of depth: their shape on a linear scale, and
 * below it their size against the tree's on a logarithmic one. It fills the easel, in pixels. */
#pragma once

#include "study/layers/layer-counts.h"
#include "views/view-context.h"

/* The layers held at the depth `current` are marked, unless it is NO_DEPTH. */
void layer_chart_draw(cairo_t *cr, const ViewContext *context, const LayerCounts *counts,
                      guint current);

/* NO_DEPTH outside the panels. */
guint layer_chart_depth_at(const ViewContext *context, const LayerCounts *counts, Point point);
