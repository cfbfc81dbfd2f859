/* Speaks through a screen reader. GTK 4.8 has no live regions, but a screen reader speaks any
 * change in the focused control's description, so messages are put there. */
#pragma once

#include <gtk/gtk.h>

/* Does nothing unless `source` is mapped. Messages from one iteration of the main loop are spoken
 * together, and only the latest from each source is kept. */
void announce(GtkWidget *source, const char *message);

/* Sets a control's own description. Messages are put before it and do not replace it. */
void announcer_describe(GtkWidget *control, const char *description);
