/* Plays, steps and scrubs through the solution or the search. */
#pragma once

#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_TRANSPORT_BAR (edg_transport_bar_get_type())
G_DECLARE_FINAL_TYPE(EdgTransportBar, edg_transport_bar, EDG, TRANSPORT_BAR, GtkBox)

void edg_transport_bar_bind(EdgTransportBar *self, EdgTab *tab);
/* In a narrow window the scrubber has a row of its own. */
void edg_transport_bar_set_narrow(EdgTransportBar *self, gboolean narrow);
