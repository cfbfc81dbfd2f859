/* The header bar and the tabs. The page on show lends the window its "page." actions. */
#pragma once

#include "app/page.h"

#define EDG_TYPE_WINDOW (edg_window_get_type())
G_DECLARE_FINAL_TYPE(EdgWindow, edg_window, EDG, WINDOW, AdwApplicationWindow)

void edg_window_add_tab(EdgWindow *self, const Board *board);
EdgPage *edg_window_page(EdgWindow *self);
