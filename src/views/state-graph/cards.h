#pragma once

#include "views/state-graph/layout.h"

/* Places the cards and the stripes, which is the first step of a layout. */
void state_graph_place_cards(StateGraphLayout *layout);

/* How far a place is outside a card's rounded frame. It is negative inside the frame. */
double state_graph_card_distance(const StateGraphLayout *layout, guint state, Point place);
