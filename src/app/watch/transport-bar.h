/* Plays, steps and scrubs through the solution or the search. */
#pragma once

#include "model/run/run.h"

#include <adwaita.h>

#define EDG_TYPE_TRANSPORT_BAR (edg_transport_bar_get_type())
G_DECLARE_FINAL_TYPE(EdgTransportBar, edg_transport_bar, EDG, TRANSPORT_BAR, GtkBox)

void edg_transport_bar_bind(EdgTransportBar *self, EdgRun *run);
