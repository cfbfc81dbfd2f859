/* The two runs of a tab, each with its board or view and its counters. */
#pragma once

#include "app/watch/side-by-side-half.h"

#include <adwaita.h>

#define EDG_TYPE_SIDE_BY_SIDE (edg_side_by_side_get_type())
G_DECLARE_FINAL_TYPE(EdgSideBySide, edg_side_by_side, EDG, SIDE_BY_SIDE, GtkBox)

/* It is made for the tab's current second run. The view that is chosen for the search timeline is
 * kept in `view`, which must outlive it. */
GtkWidget *edg_side_by_side_new(EdgTab *tab, HalfView *view);
/* In a narrow window, one run goes below the other. */
void edg_side_by_side_set_narrow(EdgSideBySide *self, gboolean narrow);
