/* The pane of Learn: Practice, and the experiments of the lesson beside the board that runs them.
 */
#pragma once

#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_LEARN_PANE (edg_learn_pane_get_type())
G_DECLARE_FINAL_TYPE(EdgLearnPane, edg_learn_pane, EDG, LEARN_PANE, GtkBox)

GtkWidget *edg_learn_pane_new(EdgTab *tab);
