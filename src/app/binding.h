/* How a widget follows a model. */
#pragma once

#include <gtk/gtk.h>

#define UI_RESOURCE(name) "/org/edagari/Edagari/ui/" name ".ui"

/* Calls `refresh(widget)` on the signal, for as long as the widget lives. */
#define FOLLOW(model, signal, refresh, widget)                                                     \
    g_signal_connect_object(model, signal, G_CALLBACK(refresh), widget, G_CONNECT_SWAPPED)

/* For labels that are refreshed on every frame: the same text again costs no new layout. */
static inline void label_update(GtkLabel *label, const char *text)
{
    if (g_strcmp0(gtk_label_get_text(label), text != NULL ? text : "") != 0)
        gtk_label_set_text(label, text);
}
