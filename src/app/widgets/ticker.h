/* Calls a widget on each frame with the elapsed time, for only as long as it animates. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    GtkWidget *widget;                                   /* The widget that contains this struct. */
    gboolean (*tick)(GtkWidget *widget, double seconds); /* Returns FALSE to stop. */

    /* Private. */
    guint id;
    gint64 last_frame;
} Ticker;

/* Does nothing if the ticker is running or the widget is not mapped. */
void ticker_start(Ticker *ticker);
