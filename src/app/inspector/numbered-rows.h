/* A selection model of empty items, identified by position. Only edg_numbered_rows_mark() changes
 * the selection; when the user picks a row, it emits "chosen". */
#pragma once

#include <gtk/gtk.h>

#define EDG_TYPE_NUMBERED_ROWS (edg_numbered_rows_get_type())
G_DECLARE_FINAL_TYPE(EdgNumberedRows, edg_numbered_rows, EDG, NUMBERED_ROWS, GObject)

/* Replaces every row, and marks none. */
void edg_numbered_rows_reset(EdgNumberedRows *self, guint count);
/* The same, but the first `kept` rows stay. */
void edg_numbered_rows_replace(EdgNumberedRows *self, guint kept, guint count);
void edg_numbered_rows_mark(EdgNumberedRows *self, guint first, guint count);
