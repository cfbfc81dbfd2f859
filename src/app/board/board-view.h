/* Shows a tab on its board, animates it, and passes the pointer and the keys on.
 * The signal "said" carries why an input is against the rules, or what to do next.
 * "scene-changed" follows any change of what tools apply to. */
#pragma once

#include "board/board.h"
#include "model/tab/tab.h"

#include <gtk/gtk.h>

#define EDG_TYPE_BOARD_VIEW (edg_board_view_get_type())
G_DECLARE_FINAL_TYPE(EdgBoardView, edg_board_view, EDG, BOARD_VIEW, GtkWidget)

void edg_board_view_bind(EdgBoardView *self, EdgTab *tab, const Board *board);

/* What is on show now. Its pointers are borrowed until the next change. */
const Scene *edg_board_view_scene(EdgBoardView *self);
