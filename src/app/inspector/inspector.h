/* Shows the views of a tab's search, one at a time. A view works only while it is mapped. */
#pragma once

#include "board/board.h"
#include "model/tab/tab.h"

#include <gtk/gtk.h>

#define EDG_TYPE_INSPECTOR (edg_inspector_get_type())
G_DECLARE_FINAL_TYPE(EdgInspector, edg_inspector, EDG, INSPECTOR, GtkBox)

/* Whether the board draws the whole search tree, as a game's does if it shows all its states. The
 * inspector then has no Tree view, and opens on Steps. */
gboolean board_is_search_tree(const Board *board);

/* The tab must outlive the inspector. */
GtkWidget *edg_inspector_new(EdgTab *tab, const Board *board);
