/* A row of widgets that wraps onto more lines when it does not fit. A child that expands takes the
 * rest of its line. */
#pragma once

#include <gtk/gtk.h>

#define EDG_TYPE_WRAP_BOX (edg_wrap_box_get_type())
G_DECLARE_FINAL_TYPE(EdgWrapBox, edg_wrap_box, EDG, WRAP_BOX, GtkWidget)
