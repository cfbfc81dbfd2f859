/* Sets the names and states that GTK 4.8 does not give to a screen reader by itself. */
#pragma once

#include <gtk/gtk.h>

/* Replaces any name that GTK took from a child, such as "GtkImage". */
void name_control(void *control, const char *name);

/* Names a menu button or drop-down "title: value", on the inner button that takes the focus. */
void name_by_value(void *button, const char *title, const char *value);

/* Fixes the buttons inside `container`: an icon button keeps its own name, and a toggle that acts
 * as a radio button or check box reports whether it is checked. */
void name_buttons_within(GtkWidget *container);

/* Names each row that GTK's or libadwaita's default factory makes for a list of strings. */
void name_choices(GtkListItemFactory *factory);

/* Names a drop-down after its tooltip and the selected string. */
void name_drop_down(GtkDropDown *menu);

/* Gives the list inside a column view the column view's name. */
void name_table(GtkColumnView *table);

/* Names the column view row that holds this label after all of the row's titles and cells. `title`
 * is the title of the label's column, and is not copied. */
void name_row_by_cell(GtkLabel *label, const char *title);
