/* Helpers for widgets that lay out their own children. */
#pragma once

#include <gtk/gtk.h>

static inline void widget_unparent_children(GtkWidget *widget)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(widget)) != NULL;)
        gtk_widget_unparent(child);
}

static inline GtkSizeRequestMode height_for_width(G_GNUC_UNUSED GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* The width is measured without a height, because GTK 4.8's box can loop for ever on rows that
 * wrap. The minimum height is measured at a large width, where GTK 4.22 would use the minimum. */
static inline void layout_measure_child(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                        int *minimum, int *natural, int *minimum_baseline,
                                        int *natural_baseline)
{
    GtkWidget *child = gtk_widget_get_first_child(widget);
    int least_width = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
    int width = for_size < 0 ? G_MAXSHORT : MAX(for_size, least_width);
    gtk_widget_measure(child, orientation, orientation == GTK_ORIENTATION_VERTICAL ? width : -1,
                       minimum, natural, minimum_baseline, natural_baseline);
}

/* The child never gets less than its minimum, and overflows instead. */
static inline void layout_allocate_child(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *child = gtk_widget_get_first_child(widget);
    int least = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    width = MAX(width, least);
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
    gtk_widget_allocate(child, width, MAX(height, least), baseline, NULL);
}
