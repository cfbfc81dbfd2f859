#include "app/a11y/naming.h"

#include "board/speech.h"

#include <glib/gi18n.h>

#define TITLE_KEY "edagari-column-title"
#define WORDS_KEY "edagari-cell-words"

void name_control(void *control, const char *name)
{
    gtk_accessible_reset_relation(control, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(control, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void name_by_value(void *button, const char *title, const char *value)
{
    g_autofree char *name = g_strdup_printf(_("%s: %s"), title, value);
    name_control(gtk_widget_get_first_child(button), name);
}

static void show_checked(GtkToggleButton *toggle)
{
    gtk_accessible_update_state(GTK_ACCESSIBLE(toggle), GTK_ACCESSIBLE_STATE_CHECKED,
                                gtk_toggle_button_get_active(toggle), -1);
}

void name_buttons_within(GtkWidget *container)
{
    for (GtkWidget *child = gtk_widget_get_first_child(container); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (GTK_IS_BUTTON(child) && gtk_button_get_icon_name(GTK_BUTTON(child)) != NULL) {
            gtk_accessible_reset_relation(GTK_ACCESSIBLE(child),
                                          GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        } else if (GTK_IS_TOGGLE_BUTTON(child)) {
            g_signal_connect(child, "notify::active", G_CALLBACK(show_checked), NULL);
            show_checked(GTK_TOGGLE_BUTTON(child));
        } else if (!GTK_IS_MENU_BUTTON(child)) {
            name_buttons_within(child);
        }
    }
}

static void name_choice(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *choice)
{
    name_control(gtk_widget_get_parent(gtk_list_item_get_child(choice)),
                 gtk_string_object_get_string(gtk_list_item_get_item(choice)));
}

void name_choices(GtkListItemFactory *factory)
{
    g_signal_connect_after(factory, "bind", G_CALLBACK(name_choice), NULL);
}

static void name_by_choice(GtkDropDown *menu)
{
    GtkStringObject *choice = gtk_drop_down_get_selected_item(menu);
    if (choice != NULL)
        name_by_value(menu, gtk_widget_get_tooltip_text(GTK_WIDGET(menu)),
                      gtk_string_object_get_string(choice));
}

void name_drop_down(GtkDropDown *menu)
{
    name_control(menu, gtk_widget_get_tooltip_text(GTK_WIDGET(menu)));
    name_choices(gtk_drop_down_get_factory(menu));
    g_signal_connect(menu, "notify::selected-item", G_CALLBACK(name_by_choice), NULL);
    name_by_choice(menu);
}

void name_table(GtkColumnView *table)
{
    gtk_accessible_update_relation(GTK_ACCESSIBLE(gtk_widget_get_last_child(GTK_WIDGET(table))),
                                   GTK_ACCESSIBLE_RELATION_LABELLED_BY, table, NULL, -1);
}

static void name_row(GtkWidget *label)
{
    if (!gtk_widget_get_mapped(label))
        return;
    g_autoptr(GString) name = g_string_new(NULL);
    GtkWidget *cell = label;

    while (!GTK_IS_LIST_VIEW(gtk_widget_get_parent(gtk_widget_get_parent(cell))))
        cell = gtk_widget_get_parent(cell);
    GtkWidget *row = gtk_widget_get_parent(cell);
    const char *title = g_object_get_data(G_OBJECT(label), TITLE_KEY);
    const char *text = gtk_label_get_text(GTK_LABEL(label));
    g_object_set_data_full(G_OBJECT(cell), WORDS_KEY,
                           *text != '\0' ? g_strdup_printf(_("%s: %s"), title, text) : NULL,
                           g_free);
    name_control(cell, text);

    for (cell = gtk_widget_get_first_child(row); cell != NULL;
         cell = gtk_widget_get_next_sibling(cell)) {
        const char *words = g_object_get_data(G_OBJECT(cell), WORDS_KEY);
        if (words != NULL && gtk_widget_get_visible(cell))
            speech_list(name, "%s", words);
    }
    name_control(row, name->str);
}

void name_row_by_cell(GtkLabel *label, const char *title)
{
    g_object_set_data(G_OBJECT(label), TITLE_KEY, (char *)title);
    g_signal_connect_after(label, "map", G_CALLBACK(name_row), NULL);
    g_signal_connect(label, "notify::label", G_CALLBACK(name_row), NULL);
}
