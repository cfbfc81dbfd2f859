/* The choice of heuristic, as a row among a puzzle's options, with a warning if it overestimates.
 */
#pragma once

#include "model/tab/setup.h"

#include <gtk/gtk.h>

#define EDG_TYPE_HEURISTIC_ROW (edg_heuristic_row_get_type())
G_DECLARE_FINAL_TYPE(EdgHeuristicRow, edg_heuristic_row, EDG, HEURISTIC_ROW, GtkBox)

GtkWidget *edg_heuristic_row_new(EdgSetup *setup);
