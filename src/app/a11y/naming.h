/* Names and states that GTK 4.8 does not pass on to a screen reader by itself. */
#pragma once

#include <gtk/gtk.h>

/* It replaces any name that GTK took from a child, such as "GtkImage". */
void name_control(void *control, const char *name);

/* The focus goes to a button within a menu button, which has no name of its own. */
void name_by_value(void *button, const char *title, const char *value);

/* For the buttons within `container`: one with only an icon keeps its own name, and a toggle with
 * the role of a radio button or a check box says whether it is on. */
void name_buttons_within(GtkWidget *container);

/* For the factory that GTK or libadwaita gives a list of strings. */
void name_choices(GtkListItemFactory *factory);

/* By its tooltip and the string chosen. */
void name_drop_down(GtkDropDown *menu);

/* The list within a column view takes its name. */
void name_table(GtkColumnView *table);

/* Names the row of a column view in which this label lies, by all its titles and cells. The title,
 * of the label's column, is not copied. */
void name_row_by_cell(GtkLabel *label, const char *title);
