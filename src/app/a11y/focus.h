/* Keeps the keyboard focus on a usable control, and visible. */
#pragma once

#include <gtk/gtk.h>

/* If the focused control inside `region` is hidden, removed or disabled, `fallback` takes the
 * focus. If it cannot, the fallback of the enclosing region does. */
void focus_set_fallback(GtkWidget *region, GtkWidget *fallback);

/* Makes the widget its window's last fallback whenever it is mapped. That window and later ones
 * then show the focus ring until the pointer is used. */
void focus_set_default(GtkWidget *default_widget);

/* Makes Tab leave a list at once, where GTK would stop at every row. The arrow keys still work. */
void focus_tab_past(GtkWidget *list);

/* Whether the window's focus is in a text field or a popover, which need their own keys. */
gboolean focus_takes_arrows(GtkWidget *widget);
