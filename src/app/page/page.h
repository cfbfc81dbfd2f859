/* The one page that serves every puzzle. */
#pragma once

#include "board/board.h"
#include "model/run/inspection.h"

#include <adwaita.h>

#define EDG_TYPE_PAGE (edg_page_get_type())
G_DECLARE_FINAL_TYPE(EdgPage, edg_page, EDG, PAGE, AdwBin)

/* Its property "inspecting" opens the inspector. "board-only" leaves the transport bar, with the
 * inspector or else the board. "low" says that the window has little height. */
EdgPage *edg_page_new(const Board *board, EdgInspection *inspection);

/* These are borrowed. */
EdgWorkbench *edg_page_workbench(EdgPage *self);
EdgInspection *edg_page_inspection(EdgPage *self);
GActionGroup *edg_page_actions(EdgPage *self);

void edg_page_focus_board(EdgPage *self);

/* Solves, unless the position field holds a fault. */
void edg_page_solve(EdgPage *self);

/* Shows plain text for a moment. */
void edg_page_notify(EdgPage *self, const char *message);
