/* Passes the frame clock's time to a widget, for only as long as something moves. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    GtkWidget *widget;                                   /* Of which it is a part. */
    gboolean (*tick)(GtkWidget *widget, double seconds); /* FALSE once all is at rest. */

    /* Private. */
    guint id;
    gint64 last_frame;
} Ticker;

/* It does nothing while running, or while the widget is not on screen. */
void ticker_start(Ticker *ticker);
