#pragma once

#include "views/state-graph/layout.h"

/* Places the reachable states' cards and the stripes to suit a pane of that size, which is the
 * first step of a layout. On a slide it places nothing and returns FALSE unless they fit. */
gboolean state_graph_place_cards(StateGraphLayout *layout, Point pane, gboolean may_fold);

/* The rectangle round the places that the puzzle gave. */
Rect state_graph_places_bounds(const StateGraph *graph);

/* How far a place is outside a card's rounded frame. It is negative inside the frame. */
double state_graph_card_distance(const StateGraphLayout *layout, guint state, Point place);
