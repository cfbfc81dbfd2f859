/* The table of the Layers view. The signal "chosen" gives the depth of a row that the user picks.
 */
#pragma once

#include "study/layers/layer-counts.h"

#include <adwaita.h>

#define EDG_TYPE_LAYER_TABLE (edg_layer_table_get_type())
G_DECLARE_FINAL_TYPE(EdgLayerTable, edg_layer_table, EDG, LAYER_TABLE, AdwBin)

/* NULL empties it. */
void edg_layer_table_show(EdgLayerTable *self, const LayerCounts *counts);

/* Marks the layers held at a depth, or none for NO_DEPTH, and scrolls to them. */
void edg_layer_table_mark(EdgLayerTable *self, guint depth);
