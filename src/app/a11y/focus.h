/* Keeps the keyboard's focus alive, in sight and moving. */
#pragma once

#include <gtk/gtk.h>

/* When a control within `region` hides, goes or is disabled while it has the focus, `fallback`
 * takes it. If that cannot, the refuge of the next region out does. */
void focus_set_fallback(GtkWidget *region, GtkWidget *fallback);

/* While it is on show, it is the refuge of its whole window. From then on, that window and any
 * opened later show the focus for as long as the keys are what moved it. */
void focus_set_default(GtkWidget *default_widget);

/* Tab leaves a list at once. GTK would stop at each of its rows, which the arrow keys walk. */
void focus_tab_past(GtkWidget *list);
