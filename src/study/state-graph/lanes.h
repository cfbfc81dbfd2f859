#pragma once

#include "study/state-graph/state-graph.h"

/* While the atlas is being made: places each state in the layer of its depth, so that few edges
 * cross. A stopped search only leaves more crossings. */
void atlas_place_in_layers(Atlas *atlas, Search *search);

/* Among the edges from each layer to the next. */
guint64 atlas_count_crossings(const Atlas *atlas);
