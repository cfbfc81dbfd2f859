/* The Layers view's table. The signal "chosen" gives the depth of the row that the user picks. */
#pragma once

#include "study/layers/layer-counts.h"

#include <adwaita.h>

#define EDG_TYPE_LAYER_TABLE (edg_layer_table_get_type())
G_DECLARE_FINAL_TYPE(EdgLayerTable, edg_layer_table, EDG, LAYER_TABLE, AdwBin)

/* NULL empties the table. */
void edg_layer_table_show(EdgLayerTable *self, const LayerCounts *counts);

/* Selects and scrolls to the layers that frontier search holds at a depth; none for NO_DEPTH. */
void edg_layer_table_mark(EdgLayerTable *self, guint depth);
