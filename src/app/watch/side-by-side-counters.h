/* Draws a run's counters, in a row or one to a line. New figures never cause a new layout of the
 * window, so they can change on every frame. */
#pragma once

#include "model/run/counters.h"

#include <gtk/gtk.h>

#define EDG_TYPE_COUNTERS_VIEW (edg_counters_view_get_type())
G_DECLARE_FINAL_TYPE(EdgCountersView, edg_counters_view, EDG, COUNTERS_VIEW, GtkWidget)

void edg_counters_view_show(EdgCountersView *self, const Counters *counters);
void edg_counters_view_set_vertical(EdgCountersView *self, gboolean vertical);
/* "Expanded: 12, Frontier: 9", as a screen reader gets it. */
const char *edg_counters_view_text(EdgCountersView *self);
