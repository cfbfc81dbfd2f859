/* Finds controls at random, and operates them without the pointer. */
#pragma once

#include "monkey.h"

typedef gboolean (*WidgetTest)(GtkWidget *widget);

/* Returns the sensitive widgets that pass the test. The array does not own them. */
GPtrArray *all_in(GtkWidget *parent, WidgetTest test);
/* Returns a random one of those, or NULL if there is none. */
GtkWidget *any_in(Monkey *monkey, GtkWidget *parent, WidgetTest test);

gboolean is_control(GtkWidget *widget);
gboolean is_visible_control(GtkWidget *widget);

/* The monkey cannot operate the file chooser or the preferences window. */
gboolean opens_another_window(GtkWidget *widget);

/* Whether a click at that point would reach the widget. */
gboolean is_exposed(GtkWidget *area, Point point);

/* Clicks the control or gives it a random value. It does nothing with NULL. */
void operate(Monkey *monkey, GtkWidget *found);
