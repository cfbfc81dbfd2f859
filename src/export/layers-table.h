/* The states at each depth, as CSV. */
#pragma once

#include "study/layers/layer-counts.h"

char *layers_table_write(const LayerCounts *counts);
