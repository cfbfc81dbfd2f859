/* Finds controls at random, and operates them without the pointer. */
#pragma once

#include "monkey.h"

typedef gboolean (*WidgetTest)(GtkWidget *widget);

/* Returns the sensitive widgets that pass the test. The array does not own them. */
GPtrArray *all_in(GtkWidget *parent, WidgetTest test);
/* Returns a random one of those, or NULL if there is none. */
GtkWidget *any_in(Monkey *monkey, GtkWidget *parent, WidgetTest test);

/* Whether the widget or one of its ancestors has that id. */
gboolean is_inside(GtkWidget *widget, const char *id);
gboolean is_menu_item(GtkWidget *widget);
gboolean is_control(GtkWidget *widget);
gboolean is_visible_control(GtkWidget *widget);

/* The monkey can operate no other window but a question, such as the file chooser or Help. */
gboolean command_opens_another_window(const char *name);
gboolean opens_another_window(GtkWidget *widget);

/* Whether a click at that point would reach the widget. */
gboolean is_exposed(GtkWidget *area, Point point);

/* Clicks the control or gives it a random value. It does nothing with NULL. */
void operate(Monkey *monkey, GtkWidget *found);
