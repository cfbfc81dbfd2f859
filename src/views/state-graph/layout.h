/* Where the parts of a state graph go, in units in which a card has the size of its thumbnail. */
#pragma once

#include "board/board.h"
#include "study/state-graph/state-graph.h"

#define STATE_GRAPH_LABEL_SIZE 12
#define STATE_GRAPH_TAG_SIZE 13

/* A cubic curve that begins and ends under its cards. */
typedef struct {
    Point points[4];
    gboolean straight;
    Rect bounds;
    Point tip;       /* Where the curve meets the card that it leads to. */
    Point direction; /* The curve's direction at the tip, as a unit vector. */
    char *label;     /* It is NULL if the edge has no label, or no space for it. */
    Rect label_area;
    gboolean label_beside; /* The edge is too short for the label to lie on it. */
} Route;

/* The word beside the start or a goal. */
typedef struct {
    guint state;
    gboolean is_goal;
    Point side; /* The side of the card that it is on, as a unit vector along an axis. */
    double gap; /* How far it is from the card. */
    Rect area;
} Tag;

/* The background of one layer. */
typedef struct {
    Rect area;
    Point number; /* The centre of the label that gives the layer's depth. */
    Point flow;   /* Points towards the next layer, as a unit vector along an axis. */
} Stripe;

typedef struct {
    StateGraph *graph;
    double aspect;
    Thumbnail shape;
    Rect extent;
    Rect *cards;     /* By state. */
    Route *routes;   /* By edge. */
    GArray *stripes; /* Of Stripe, by depth. It is empty unless the graph is layered. */
    GArray *tags;    /* Of Tag. */
} StateGraphLayout;

/* The graph must be complete. `aspect` is the width of the pane to fill, over its height. */
StateGraphLayout *state_graph_layout_new(const StateGraph *graph, const Board *board,
                                         double aspect);
void state_graph_layout_free(StateGraphLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StateGraphLayout, state_graph_layout_free)

/* The nearest state whose card is within `slack` of the place, or NOT_IN_TABLE. */
guint state_graph_layout_state_at(const StateGraphLayout *layout, Point place, double slack);
