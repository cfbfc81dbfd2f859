/* The Compare view's table: a row for each trial.
 *
 * Signals:
 *   "chosen"  with the index of a trial that has ended, after a click or Enter on its row */
#pragma once

#include "model/run/comparer.h"

#include <adwaita.h>

#define EDG_TYPE_COMPARE_TABLE (edg_compare_table_get_type())
G_DECLARE_FINAL_TYPE(EdgCompareTable, edg_compare_table, EDG, COMPARE_TABLE, AdwBin)

void edg_compare_table_bind(EdgCompareTable *self, EdgComparer *comparer);
/* Shows only the columns that mean something for the problem. */
void edg_compare_table_show_columns(EdgCompareTable *self, const Problem *problem);
