/* Small helpers that widgets share. */
#pragma once

#include "model/signals.h"

#include <gtk/gtk.h>

#define UI_RESOURCE(name) "/org/edagari/Edagari/ui/" name ".ui"

/* Sets the text only if it differs, to avoid a new layout on every frame. NULL is empty. */
static inline void label_update(GtkLabel *label, const char *text)
{
    const char *wanted = text != NULL ? text : "";
    if (!g_str_equal(gtk_label_get_text(label), wanted))
        gtk_label_set_text(label, wanted);
}

/* Sets the text, and hides the label if the text is NULL. */
static inline void label_show(GtkLabel *label, const char *text)
{
    label_update(label, text);
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

/* Returns the widget's position among its siblings. */
static inline guint widget_index(GtkWidget *widget)
{
    guint index = 0;
    while ((widget = gtk_widget_get_prev_sibling(widget)) != NULL)
        index++;
    return index;
}

static inline void box_remove_all(GtkBox *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box))) != NULL;)
        gtk_box_remove(box, child);
}

/* Appends a toggle button that acts as a radio button among the box's other children. */
static inline GtkWidget *box_append_radio(GtkBox *box, const char *label, gboolean expands)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "group",
                                     gtk_widget_get_first_child(GTK_WIDGET(box)), "hexpand",
                                     expands, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, NULL);
    gtk_box_append(box, button);
    return button;
}

/* The item passes `index` to its action. `accel` may be NULL. */
static inline void menu_append_indexed(GMenu *menu, const char *label, const char *action,
                                       guint32 index, const char *accel)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, action, "u", index);
    if (accel != NULL)
        g_menu_item_set_attribute(item, "accel", "s", accel);
    g_menu_append_item(menu, item);
}

static inline GtkSizeRequestMode height_for_width(G_GNUC_UNUSED GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static inline void set_css_class(void *widget, const char *name, gboolean set)
{
    (set ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
}

/* Aligns the title of the last column, for which GTK 4.8 has no property. The header is a column
 * view's first child, and has a child for each column. */
static inline void align_last_title(GtkColumnView *table, GtkAlign alignment)
{
    GtkWidget *title = gtk_widget_get_last_child(gtk_widget_get_first_child(GTK_WIDGET(table)));
    gtk_widget_set_halign(gtk_widget_get_first_child(title), alignment);
}
