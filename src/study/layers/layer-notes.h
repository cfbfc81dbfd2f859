/* The layers in words: translated plain text that the caller frees. */
#pragma once

#include "study/layers/layer-counts.h"

/* How much there is, or that these are only the first layers. */
char *describe_layers(const LayerCounts *counts);

/* What frontier search holds at a depth, which is NO_DEPTH for one beyond those counted. */
char *describe_held_layers(const LayerCounts *counts, guint depth);
