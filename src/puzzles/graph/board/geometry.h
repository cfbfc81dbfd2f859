/* Where a graph's nodes and edges are in a scene. Items are the nodes, and then the edges. */
#pragma once

#include "board/layout.h"
#include "puzzles/graph/rules.h"

typedef struct {
    const Scene *scene;
    const GraphRules *rules;
    const Graph *graph;
    Rect sheet;
    Rect side; /* For the key and the caption. */
    Rect caption;
    Rect field;    /* What places run across, as the camera has it. */
    double radius; /* Half a node's height. */
    NodeId held;   /* Drawn at `held_at` instead of at its place, unless NO_NODE. */
    Point held_at;
} Geometry;

/* A cubic Bézier curve from the centre of one node to that of another. */
typedef struct {
    Point points[4];
    gboolean straight;
} Curve;

/* A generous guess, in type sizes: hit testing has no fonts to ask. */
double name_width(const char *name);

Geometry geometry_of(const Scene *scene);

Point geometry_point(const Geometry *geometry, Place place);
/* The nearest place, if the point lies outside. */
Place geometry_place(const Geometry *geometry, Point point);

Point node_centre(const Geometry *geometry, NodeId node);
/* Round at both ends, and wide enough for the name. */
Rect node_area(const Geometry *geometry, NodeId node);
double node_type_size(const Geometry *geometry);
gboolean geometry_shows_names(const Geometry *geometry);

/* `lane` is as layout_lanes() has it. */
Curve curve_between(const Geometry *geometry, NodeId from, NodeId to, double lane);
Curve edge_curve(const Geometry *geometry, guint edge);
Point curve_point(const Curve *curve, double along);

/* How far along the curve it meets the rim of the node at its end, or at its start. */
double curve_rim(const Curve *curve, Rect node, gboolean at_end);

/* To the nearest of those that meet the node. */
double distance_to_edges(const Geometry *geometry, NodeId node, Point point);

ItemId geometry_item_at(const Scene *scene, Point point);

/* NO_NODE, or -1, if the item is not one. */
NodeId item_node(const Scene *scene, ItemId item);
int item_edge(const Scene *scene, ItemId item);
