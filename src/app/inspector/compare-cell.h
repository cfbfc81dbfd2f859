/* The cells of the Compare view's table. Each follows one trial of a comparer. */
#pragma once

#include "model/run/measures.h"

#include <gtk/gtk.h>

#define EDG_TYPE_COMPARE_CELL (edg_compare_cell_get_type())
G_DECLARE_FINAL_TYPE(EdgCompareCell, edg_compare_cell, EDG, COMPARE_CELL, GtkBox)

/* The column must outlive the cell. */
GtkWidget *edg_compare_cell_new(EdgComparer *comparer, const CompareColumn *column, guint trial);

GtkAlign compare_column_alignment(const CompareColumn *column);

/* Compares two trials for sorting by the column, with the best first. */
int compare_column_order(const CompareColumn *column, const Trial *a, const Trial *b);
