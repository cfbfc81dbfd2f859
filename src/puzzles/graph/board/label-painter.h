/* Draws the labels of a graph: the edges' costs, and the nodes' h, g, f and visit numbers. */
#pragma once

#include "puzzles/graph/board/labels.h"

typedef struct {
    cairo_t *cr;
    const Scene *scene;
    const Geometry *geometry;
    const Labels *places;
    PangoLayout *costs;
    PangoLayout *figures;
} LabelPainter;

/* `emphasis` is the colour of an edge that stands out, or 0. Returns the label's area, or the
 * middle of the edge if there is no room for a label. */
Rect label_painter_draw_cost(const LabelPainter *painter, guint id, Colour emphasis);

/* Joins the node to each of its labels that had to go further away. */
void label_painter_draw_leaders(const LabelPainter *painter, NodeId node);

void label_painter_draw_node(const LabelPainter *painter, NodeId node, gboolean is_current);
