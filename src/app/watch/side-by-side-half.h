/* One of two runs side by side: its strategy and result, its board or view, its current step and
 * its counters. */
#pragma once

#include "model/tab/tab.h"

#include <gtk/gtk.h>

typedef enum { HALF_BOARD, HALF_TREE, HALF_STEPS, HALF_STATES, HALF_VIEWS } HalfView;

#define EDG_TYPE_SIDE_BY_SIDE_HALF (edg_side_by_side_half_get_type())
G_DECLARE_FINAL_TYPE(EdgSideBySideHalf, edg_side_by_side_half, EDG, SIDE_BY_SIDE_HALF, GtkGrid)

/* The runs are the tab's main run and its second run, in either order. */
void edg_side_by_side_half_bind(EdgSideBySideHalf *self, EdgTab *tab, EdgRun *run, EdgRun *other);
void edg_side_by_side_half_set_view(EdgSideBySideHalf *self, HalfView view);
/* A narrow window has short halves, so the words go beside the board and not above it. */
void edg_side_by_side_half_set_narrow(EdgSideBySideHalf *self, gboolean narrow);
