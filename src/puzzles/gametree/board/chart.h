/* The layout of a game tree in a scene. A node's item is its vertex.
 *
 * Each level has a row and each leaf a column. A node and its labels stay within their row, and the
 * edges within the bands between rows, so that they never cross. */
#pragma once

#include "board/layout.h"
#include "puzzles/gametree/rules.h"

#define MOST_NODES_DRAWN_AT_ONCE 1000
#define DIGIT_WIDTH 0.72 /* In sizes of the text. */

typedef struct {
    const Scene *scene;
    const GameTree *tree;
    Rect sheet;
    Rect view;    /* The sheet, less the margin that names the levels. */
    Rect summary; /* It has no height unless the scene shows a search. */
    ZoomArea zoom_area;
    Point origin; /* The middle of the first column and row. */
    Point pitch;

    /* A node's unit is the size of its text, and its shape is measured in the same unit. */
    double leaf_unit;
    double units[GAMETREE_MOST_LEVELS + 1]; /* The unit of inner nodes, by level. */
    double leaf_width;
    Point triangle; /* The size of an inner node, in units. */
} Chart;

static inline gboolean gametree_is_large(const GameTree *tree)
{
    return tree->node_count > MOST_NODES_DRAWN_AT_ONCE;
}

Chart chart_of(const Scene *scene);

double chart_unit(const Chart *chart, Vertex vertex);
Point chart_centre(const Chart *chart, Vertex vertex);
Rect chart_area(const Chart *chart, Vertex vertex);
/* A point on the edge that leads to `child`, from 0 at its parent to 1. */
Point chart_on_edge(const Chart *chart, Vertex child, double along);
/* Whether any of the node, or of the labels round it, may be in view. */
gboolean chart_shows(const Chart *chart, Vertex vertex);

ItemId chart_item_at(const Scene *scene, Point point);
/* The index among its siblings that a node takes if it is dropped after this drag. */
Move chart_drop_place(const Chart *chart, Vertex vertex, Point drag);
