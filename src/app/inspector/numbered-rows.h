/* Rows that are known only by their positions, as the items carry nothing. A run of them is
 * selected, and only by edg_numbered_rows_mark(); the user's choice of one comes as the signal
 * "chosen". */
#pragma once

#include <gtk/gtk.h>

#define EDG_TYPE_NUMBERED_ROWS (edg_numbered_rows_get_type())
G_DECLARE_FINAL_TYPE(EdgNumberedRows, edg_numbered_rows, EDG, NUMBERED_ROWS, GObject)

/* Replaces every row, and marks none. */
void edg_numbered_rows_reset(EdgNumberedRows *self, guint count);
void edg_numbered_rows_mark(EdgNumberedRows *self, guint first, guint count);
