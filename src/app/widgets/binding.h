/* Small helpers for widgets that follow a model. */
#pragma once

#include "model/signals.h"

#include <gtk/gtk.h>

#define UI_RESOURCE(name) "/org/edagari/Edagari/ui/" name ".ui"

/* For labels that are refreshed on every frame: the same text again costs no new layout. */
static inline void label_update(GtkLabel *label, const char *text)
{
    const char *wanted = text != NULL ? text : "";
    if (!g_str_equal(gtk_label_get_text(label), wanted))
        gtk_label_set_text(label, wanted);
}

static inline void set_css_class(void *widget, const char *name, gboolean set)
{
    (set ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
}

/* GTK 4.8 has no property for this. The header comes first in a column view, and has a child for
 * each column. */
static inline void align_last_title(GtkColumnView *table, GtkAlign alignment)
{
    GtkWidget *title = gtk_widget_get_last_child(gtk_widget_get_first_child(GTK_WIDGET(table)));
    gtk_widget_set_halign(gtk_widget_get_first_child(title), alignment);
}
