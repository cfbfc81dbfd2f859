/* Shows the views of a tab's search, one at a time. A view works only while it is mapped. */
#pragma once

#include "board/board.h"
#include "model/tab/tab.h"

#include <gtk/gtk.h>

#define EDG_TYPE_INSPECTOR (edg_inspector_get_type())
G_DECLARE_FINAL_TYPE(EdgInspector, edg_inspector, EDG, INSPECTOR, GtkBox)

/* The tab must outlive the inspector. */
GtkWidget *edg_inspector_new(EdgTab *tab, const Board *board);
