/* The Compare view's table: a row for each trial, which a click or Enter loads. */
#pragma once

#include "model/comparer.h"

#include <adwaita.h>

#define EDG_TYPE_COMPARE_TABLE (edg_compare_table_get_type())
G_DECLARE_FINAL_TYPE(EdgCompareTable, edg_compare_table, EDG, COMPARE_TABLE, AdwBin)

void edg_compare_table_bind(EdgCompareTable *self, EdgComparer *comparer);
void edg_compare_table_show_costs(EdgCompareTable *self, gboolean shown);
