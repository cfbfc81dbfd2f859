/* Speaks through a screen reader. GTK 4.8 has no live regions, but a reader says any change in the
 * description of the control that has the focus, so that is where news goes. */
#pragma once

#include <gtk/gtk.h>

/* Says nothing unless `source` is on show. News from one turn of the main loop is said together,
 * and only the latest from each source. */
void announce(GtkWidget *source, const char *message);

/* Gives a control a lasting description, which news comes before and does not erase. */
void announcer_describe(GtkWidget *control, const char *description);
