/* The header bar and the tabs. The page on show lends the window its "page." actions. */
#pragma once

#include "app/page/page.h"

#define EDG_TYPE_WINDOW (edg_window_get_type())
G_DECLARE_FINAL_TYPE(EdgWindow, edg_window, EDG, WINDOW, AdwApplicationWindow)

/* As it was left, if `session_folder` is not NULL: see session.h. */
EdgWindow *edg_window_new(GtkApplication *application, const char *session_folder);

/* These are borrowed. */
EdgPage *edg_window_page(EdgWindow *self);
EdgPage *edg_window_show_tab(EdgWindow *self, const Puzzle *puzzle);

/* Borrowed. Escape cancels it, as do the next call and closing the window. */
GCancellable *edg_window_begin_opening(EdgWindow *self);
