/* The one page that serves every puzzle. */
#pragma once

#include "board/board.h"
#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_PAGE (edg_page_get_type())
G_DECLARE_FINAL_TYPE(EdgPage, edg_page, EDG, PAGE, AdwBin)

/* Its property "inspecting" opens the inspector. "board-only" leaves the transport bar, with the
 * inspector or else the board. "low" says that the window has little height. */
EdgPage *edg_page_new(EdgTab *tab);

/* These are borrowed. */
EdgTab *edg_page_tab(EdgPage *self);
GActionGroup *edg_page_actions(EdgPage *self);

void edg_page_focus_board(EdgPage *self);
