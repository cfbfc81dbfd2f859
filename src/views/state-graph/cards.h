#pragma once

#include "views/state-graph/layout.h"

/* The first stage of a layout: its cards and stripes. */
void state_graph_place_cards(StateGraphLayout *layout);
