/* The inspector's Compare view. A comparison keeps running while the view is hidden. */
#pragma once

#include "board/board.h"
#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_COMPARE_VIEW (edg_compare_view_get_type())
G_DECLARE_FINAL_TYPE(EdgCompareView, edg_compare_view, EDG, COMPARE_VIEW, AdwBin)

GtkWidget *edg_compare_view_new(EdgTab *tab, const Board *board);
