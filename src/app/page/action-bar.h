/* The bar below the board, which holds the current mode's buttons. */
#pragma once

#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_ACTION_BAR (edg_action_bar_get_type())
G_DECLARE_FINAL_TYPE(EdgActionBar, edg_action_bar, EDG, ACTION_BAR, GtkBox)

void edg_action_bar_bind(EdgActionBar *self, EdgTab *tab);
/* With no header bar on a projector, this bar also has the modes and the way out. */
void edg_action_bar_arrange(EdgActionBar *self, gboolean narrow, gboolean projecting);
