/* The pane of Watch while How It Searches is off: the moves, and what the search cost. */
#pragma once

#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_WATCH_PANE (edg_watch_pane_get_type())
G_DECLARE_FINAL_TYPE(EdgWatchPane, edg_watch_pane, EDG, WATCH_PANE, GtkBox)

GtkWidget *edg_watch_pane_new(EdgTab *tab);
