/* The layers in words: translated plain text that the caller frees. */
#pragma once

#include "study/layers/layer-counts.h"

/* Gives the size of the space, or says that these are only its first layers. */
char *describe_layers(const LayerCounts *counts);

/* Says what frontier search stores at a depth, which is NO_DEPTH beyond the counted layers. */
char *describe_held_layers(const LayerCounts *counts, guint depth);
