/* A view's column: the drawing, which is the child that expands, and the bands above and below it.
 * A band with the style class "optional" is left out where the drawing would otherwise be too low.
 * The first such band is the first to go. */
#pragma once

#include <gtk/gtk.h>

#define EDG_TYPE_VIEW_BOX (edg_view_box_get_type())
G_DECLARE_FINAL_TYPE(EdgViewBox, edg_view_box, EDG, VIEW_BOX, GtkWidget)
