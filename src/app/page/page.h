/* The one page that serves every puzzle. */
#pragma once

#include "board/board.h"
#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_PAGE (edg_page_get_type())
G_DECLARE_FINAL_TYPE(EdgPage, edg_page, EDG, PAGE, AdwBin)

/* The property "inspecting" opens the inspector. "board-only" shows only the transport bar and the
 * inspector or, if that is closed, the board. "low" is set when the window is short. */
EdgPage *edg_page_new(EdgTab *tab);

/* These are borrowed. */
EdgTab *edg_page_tab(EdgPage *self);
GActionGroup *edg_page_actions(EdgPage *self);

void edg_page_focus_board(EdgPage *self);
