/* The result in a sentence, with whatever can be done about it. */
#pragma once

#include "board/board.h"
#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_STATUS_VIEW (edg_status_view_get_type())
G_DECLARE_FINAL_TYPE(EdgStatusView, edg_status_view, EDG, STATUS_VIEW, GtkBox)

void edg_status_view_bind(EdgStatusView *self, EdgTab *tab, const Board *board);

/* There it keeps its width for words, and leaves out its buttons. */
void edg_status_view_set_beside_inspector(EdgStatusView *self, gboolean beside);
