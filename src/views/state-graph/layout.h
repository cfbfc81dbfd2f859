/* Where the parts of a state graph go, in units in which a card has the size of its thumbnail or,
 * on a slide, in pixels. */
#pragma once

#include "board/board.h"
#include "study/state-graph/trail.h"

#define STATE_GRAPH_NUMBER_HEIGHT 22 /* The height of a visit number on a slide. */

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
    Rect card;
    Rect area;
} Tag;

/* The background of one layer. */
typedef struct {
    Rect area;
    Point number; /* The centre of the label that gives the layer's depth. */
    Point flow;   /* Points towards the next layer, as a unit vector along an axis. */
} Stripe;

/* A heading or a count. */
typedef struct {
    char *text;
    Rect area;
    gboolean bold;
} Note;

/* A card that shows a dot's state, away from the graph. */
typedef struct {
    guint state;
    Rect area;
} Inset;

/* What a layout for a slide must fit. */
typedef struct {
    Point room;
    double text_size; /* No text is smaller, even on a card. */
    gboolean shows_search;
    const StateGraphTrail *trail; /* It may be NULL. */
} SlideSpec;

typedef struct {
    StateGraph *graph;
    double aspect;
    gboolean is_slide;
    gboolean has_numbers; /* On a slide, its cards have room for their visit numbers. */
    gboolean has_dots;
    gboolean labels_all; /* Otherwise only the edges that are marked show their labels. */
    double text_size;
    double label_width; /* That of the widest label on a solution or the cycle. */
    Thumbnail shape;
    Rect extent;
    Rect *cards;     /* By state. A state that is drawn as a dot has a smaller one than `shape`. */
    Route *routes;   /* By edge. */
    GArray *stripes; /* Of Stripe, by depth. It is empty unless the graph is layered. */
    GArray *tags;    /* Of Tag. */
    GArray *notes;   /* Of Note. */
    GArray *insets;  /* Of Inset. */
} StateGraphLayout;

/* The graph must be complete. `aspect` is the width of the pane to fill, over its height. */
StateGraphLayout *state_graph_layout_new(const StateGraph *graph, const Board *board,
                                         double aspect);
/* The same for a pane of that size in pixels, with words large enough to read once it is fitted. */
StateGraphLayout *state_graph_layout_new_for_pane(const StateGraph *graph, const Board *board,
                                                  Point pane);
/* Whether the cards would be too small to read if the layout were fitted to the pane. */
gboolean state_graph_needs_overview(const StateGraphLayout *layout, Point pane);
/* Fills the pane with dots and a few legible cards, as on a slide. The trail may be NULL. */
StateGraphLayout *state_graph_layout_new_overview(const StateGraph *graph, const Board *board,
                                                  Point pane, const StateGraphTrail *trail);
/* Fits the room. Where the cards cannot all be legible, most states are drawn as dots. */
StateGraphLayout *state_graph_layout_new_for_slide(const StateGraph *graph, const Board *board,
                                                   const SlideSpec *slide);
/* Places the labels again, so that every edge of the trail has one. The trail may be NULL. */
void state_graph_layout_set_trail(StateGraphLayout *layout, const StateGraphTrail *trail);
void state_graph_layout_free(StateGraphLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StateGraphLayout, state_graph_layout_free)

static inline gboolean state_graph_is_dot(const StateGraphLayout *layout, guint state)
{
    return layout->has_dots && layout->cards[state].height < layout->shape.height;
}

static inline double state_graph_line_height(const StateGraphLayout *layout)
{
    return layout->text_size + 3;
}

/* The nearest state whose card is within `slack` of the place, or NOT_IN_TABLE. */
guint state_graph_layout_state_at(const StateGraphLayout *layout, Point place, double slack);
