#pragma once

#include "views/state-graph/layout.h"

/* The first stage of a layout: its cards and stripes. */
void atlas_place_cards(AtlasLayout *layout);
