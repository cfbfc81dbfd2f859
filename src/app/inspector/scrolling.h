#pragma once

#include <gtk/gtk.h>

/* Before a list is scrolled or its rows are replaced. A scroll that is still gliding would go on to
 * rows that are no longer wanted. */
static inline void list_halt_scrolling(void *list)
{
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(list);
    if (scroll != NULL)
        gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll));
}

/* Hiding a list would send a gliding scroll straight to its end, among rows not yet laid out. */
static inline void list_halt_when_hidden(void *list)
{
    g_signal_connect(list, "unmap", G_CALLBACK(list_halt_scrolling), NULL);
}
