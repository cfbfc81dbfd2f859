#include "app/naming.h"

#include "boards/speech.h"

#include <glib/gi18n.h>

void name_control(void *control, const char *name)
{
    gtk_accessible_reset_relation(control, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(control, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void name_menu_button(GtkMenuButton *button, const char *name)
{
    name_control(gtk_widget_get_first_child(GTK_WIDGET(button)), name);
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

static const char *text_within(GtkWidget *widget)
{
    const char *text = GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget)) : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); text == NULL && child != NULL;
         child = gtk_widget_get_next_sibling(child))
        text = text_within(child);
    return text;
}

/* A row has a child for each column, shown or not. */
static void name_row(GtkWidget *label)
{
    if (!gtk_widget_get_mapped(label))
        return;
    GtkColumnView *table = GTK_COLUMN_VIEW(gtk_widget_get_ancestor(label, GTK_TYPE_COLUMN_VIEW));
    g_autoptr(GString) name = g_string_new(NULL);
    GtkWidget *row = label;
    guint index = 0;

    while (!GTK_IS_LIST_VIEW(gtk_widget_get_parent(row)))
        row = gtk_widget_get_parent(row);
    for (GtkWidget *cell = gtk_widget_get_first_child(row); cell != NULL;
         cell = gtk_widget_get_next_sibling(cell)) {
        g_autoptr(GtkColumnViewColumn) column =
            g_list_model_get_item(gtk_column_view_get_columns(table), index++);
        const char *text = text_within(cell);
        if (gtk_column_view_column_get_visible(column) && text != NULL && *text != '\0')
            speech_list(name, _("%s: %s"), gtk_column_view_column_get_title(column), text);
    }
    name_control(row, name->str);
}

void name_row_by_cell(GtkLabel *label)
{
    g_signal_connect_after(label, "map", G_CALLBACK(name_row), NULL);
    g_signal_connect(label, "notify::label", G_CALLBACK(name_row), NULL);
}
