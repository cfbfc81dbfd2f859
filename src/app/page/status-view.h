/* Shows the result in a sentence, with buttons for what can be done next. */
#pragma once

#include "board/board.h"
#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_STATUS_VIEW (edg_status_view_get_type())
G_DECLARE_FINAL_TYPE(EdgStatusView, edg_status_view, EDG, STATUS_VIEW, GtkBox)

void edg_status_view_bind(EdgStatusView *self, EdgTab *tab, const Board *board);

/* Beside the inspector, the view hides its buttons to leave room for the text. */
void edg_status_view_set_beside_inspector(EdgStatusView *self, gboolean beside);
