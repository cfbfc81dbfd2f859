/* The card at the top of the pane. It explains the status, and has buttons for what can be done
 * about it. It is hidden while there is nothing to say. */
#pragma once

#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_EXPLANATION (edg_explanation_get_type())
G_DECLARE_FINAL_TYPE(EdgExplanation, edg_explanation, EDG, EXPLANATION, GtkBox)

void edg_explanation_bind(EdgExplanation *self, EdgTab *tab);
