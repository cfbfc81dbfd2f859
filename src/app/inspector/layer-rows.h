/* The rows of the table of layers, one for each depth. Its items carry nothing: a row is known by
 * its position. A run of them is selected, and only by edg_layer_rows_mark(); the user's choice of
 * a row comes as the signal "chosen", with its depth. */
#pragma once

#include <gtk/gtk.h>

#define EDG_TYPE_LAYER_ROWS (edg_layer_rows_get_type())
G_DECLARE_FINAL_TYPE(EdgLayerRows, edg_layer_rows, EDG, LAYER_ROWS, GObject)

/* Replaces every row, and marks none. */
void edg_layer_rows_reset(EdgLayerRows *self, guint count);
void edg_layer_rows_mark(EdgLayerRows *self, guint first, guint count);
