/* The header bar and the tabs. The window exposes the visible page's "page." actions. */
#pragma once

#include "app/files/file-open.h"
#include "app/page/page.h"

#define EDG_TYPE_WINDOW (edg_window_get_type())
G_DECLARE_FINAL_TYPE(EdgWindow, edg_window, EDG, WINDOW, AdwApplicationWindow)

/* Restores the window's last state, unless `session_folder` is NULL. See session.h. */
EdgWindow *edg_window_new(GtkApplication *application, const char *session_folder);

/* These are borrowed. */
EdgPage *edg_window_page(EdgWindow *self);
EdgPage *edg_window_show_tab(EdgWindow *self, const Puzzle *puzzle);

void edg_window_open_files(EdgWindow *self, GFile *const *files, guint count, OpenPlace place);
