/* Lists the places where a label of a graph could go, and how well it would read in each. */
#pragma once

#include "puzzles/graph/board/geometry.h"
#include "puzzles/graph/board/placement.h"

/* What labels must keep off, or had better keep off. */
typedef struct {
    const Geometry *geometry;
    GArray *solids; /* The nodes and the start arrow. */
    GArray *lines;  /* The pieces of the edges of a small graph, and their arrowheads. */
} Obstacles;

/* It starts with the edges. */
Obstacles obstacles_new(const Geometry *geometry);
/* `node` is NO_NODE for anything but a node. */
void obstacles_add(Obstacles *obstacles, Rect area, NodeId node);
void obstacles_clear(Obstacles *obstacles);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Obstacles, obstacles_clear)

typedef struct {
    Point size;
    double corner; /* The radius of its corners. */
    double gap;    /* How far it is from the node's outline. */
    Point side;    /* The side of the node that it prefers, as a unit vector. */
    double stray;  /* The penalty for the opposite side. */
} LabelShape;

/* Each of these appends to an array of Candidate. `outline` is the node's pill, with any ring. */
void list_places_at_node(const Obstacles *obstacles, NodeId node, Rect outline, LabelShape shape,
                         GArray *candidates);
void list_places_on_edge(const Obstacles *obstacles, guint edge, Point size, GArray *candidates);
