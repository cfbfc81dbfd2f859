#pragma once

#include <gtk/gtk.h>

/* Call this before scrolling a list or replacing its rows. Otherwise a scroll animation would
 * continue to rows that are no longer wanted. */
static inline void list_stop_scrolling(void *list)
{
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(list);
    if (scroll != NULL)
        gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll));
}

/* Hiding a list makes a scroll animation jump to its end, to rows that are not laid out yet. */
static inline void list_stop_when_hidden(void *list)
{
    g_signal_connect(list, "unmap", G_CALLBACK(list_stop_scrolling), NULL);
}
