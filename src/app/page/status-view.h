/* The two lines above the board. */
#pragma once

#include "board/board.h"
#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_STATUS_VIEW (edg_status_view_get_type())
G_DECLARE_FINAL_TYPE(EdgStatusView, edg_status_view, EDG, STATUS_VIEW, GtkBox)

void edg_status_view_bind(EdgStatusView *self, EdgTab *tab, const Board *board);
/* While the pane is hidden, the second line gives the explanation that it would show. */
void edg_status_view_set_explains(EdgStatusView *self, gboolean explains);
