/* Where the parts of an atlas go, in units in which a card has the size of its thumbnail. */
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
    Point tip;       /* Where it meets the card that it leads to, */
    Point direction; /* and as a unit vector how. */
    char *label;     /* NULL if it has none, or there is no room. */
    Rect label_area;
    gboolean label_beside; /* The edge is too short to carry it. */
} Route;

/* The word beside the start or a goal. */
typedef struct {
    guint state;
    gboolean is_goal;
    Point side; /* Of the card, as a unit vector along an axis. */
    Rect area;
} Tag;

/* The ground of one layer. */
typedef struct {
    Rect area;
    Point number; /* The middle of its depth, written out. */
    Point flow;   /* Towards the next layer, as a unit vector along an axis. */
} Stripe;

typedef struct {
    StateGraph *graph;
    double aspect;
    Thumbnail shape;
    Rect extent;
    Rect *cards;     /* By state. */
    Route *routes;   /* By edge. */
    GArray *stripes; /* Of Stripe, by depth; empty unless the atlas is layered. */
    GArray *tags;    /* Of Tag. */
} StateGraphLayout;

/* The atlas is complete. `aspect` is the width of the room that it should fill, over its height. */
StateGraphLayout *state_graph_layout_new(const StateGraph *graph, const Board *board,
                                         double aspect);
void state_graph_layout_free(StateGraphLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StateGraphLayout, state_graph_layout_free)

/* The nearest state whose card is within `slack` of the place; NOT_IN_TABLE if there is none. */
guint state_graph_layout_state_at(const StateGraphLayout *layout, Point place, double slack);

static inline gboolean areas_overlap(Rect a, Rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static inline Rect area_about(Point centre, double width, double height)
{
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}
