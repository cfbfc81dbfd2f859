/* Where a graph's nodes and edges are in a scene. Items are the nodes, and then the edges. */
#pragma once

#include "board/board.h"
#include "puzzles/graph/board/segment.h"
#include "puzzles/graph/rules.h"

/* In a larger graph, nodes do not shrink to keep apart, and labels are placed with less care. */
#define MOST_NODES_SPACED 40
#define MOST_EDGES_SPACED 120

#define MOST_ITEMS_DRAWN_AT_ONCE 500 /* Nodes and edges. */

#define KEY_TEXT_SHARE 0.64 /* Of the height of a line of the key. */

static inline gboolean graph_is_small(const Graph *graph)
{
    return graph->nodes->len <= MOST_NODES_SPACED && graph->edges->len <= MOST_EDGES_SPACED;
}

static inline gboolean graph_is_large(const Graph *graph)
{
    return graph->nodes->len + graph->edges->len > MOST_ITEMS_DRAWN_AT_ONCE;
}

typedef struct {
    const Scene *scene;
    const GraphRules *rules;
    const Graph *graph;
    Rect sheet;
    Rect key; /* The band below the sheet. It has no height in a low scene. */
    guint key_lines;
    Rect bounds;   /* The whole sheet, after zoom and pan. */
    Rect field;    /* The area that the nodes' places span, after zoom and pan. */
    double radius; /* Half a node's height. */
    double name_size;
    double label_size;
    Point nudges[MOST_NODES_SPACED]; /* How far each node is moved from its place. */
    gboolean is_spread; /* Its nodes are larger than their places allow, and so were moved. */
    NodeId held;        /* A dragged node, drawn at `held_at`; or NO_NODE. */
    Point held_at;
} Geometry;

/* A cubic Bézier curve from the centre of one node to that of another. */
typedef struct {
    Point points[4];
    gboolean straight;
} Curve;

/* In Watch, a small graph whose names would be tiny has its crowded nodes moved apart. */
Geometry geometry_of(const Scene *scene);
/* For a small graph. Its labels have this size, and crowded nodes are moved apart for them. */
Geometry geometry_on_slide(const Scene *scene, double label_size);
ZoomArea geometry_zoom_area(const Scene *scene);

Point geometry_point(const Geometry *geometry, Place place);
/* A point outside the field gives the nearest place inside it. */
Place geometry_place(const Geometry *geometry, Point point);

Point node_centre(const Geometry *geometry, NodeId node);
/* A node is a pill that is large enough for its name. */
Rect node_area(const Geometry *geometry, NodeId node);
gboolean geometry_shows_names(const Geometry *geometry);

/* `lane` bends the curve to one side, in the units of layout_lanes(). */
Curve curve_between(const Geometry *geometry, NodeId from, NodeId to, double lane);
Curve edge_curve(const Geometry *geometry, guint edge);
Point curve_point(const Curve *curve, double along);

/* How far along the curve it crosses the outline of the node at its end, or at its start. */
double curve_rim(const Curve *curve, Rect node, gboolean at_end);

/* The distance from the point to the nearest of the node's edges. */
double distance_to_edges(const Geometry *geometry, NodeId node, Point point);

ItemId geometry_item_at(const Scene *scene, Point point);

/* These return NO_NODE and -1 if the item is not of that kind. */
NodeId item_node(const Scene *scene, ItemId item);
int item_edge(const Scene *scene, ItemId item);

/* Whether the area is on the visible sheet, or so near that what is drawn round it may be. */
gboolean geometry_is_in_view(const Geometry *geometry, Rect area);
