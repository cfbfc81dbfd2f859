/* The pane of Set Up: examples, options, tools, the position as text and the search options. */
#pragma once

#include "app/board/board-view.h"

#include <adwaita.h>

#define EDG_TYPE_SETUP_PANE (edg_setup_pane_get_type())
G_DECLARE_FINAL_TYPE(EdgSetupPane, edg_setup_pane, EDG, SETUP_PANE, GtkBox)

GtkWidget *edg_setup_pane_new(EdgTab *tab, EdgBoardView *view);
/* If the position's text is invalid, its field takes the focus and this returns TRUE. */
gboolean edg_setup_pane_focus_invalid_text(EdgSetupPane *self);
