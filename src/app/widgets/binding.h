/* Small helpers that widgets share. */
#pragma once

#include "model/signals.h"

#include <gtk/gtk.h>

#define UI_RESOURCE(name) "/org/edagari/Edagari/ui/" name ".ui"

/* These bind up to eleven of a template's children or callbacks, by name. */
#define BIND_CHILDREN(class, Type, ...)                                                            \
    EACH(gtk_widget_class_bind_template_child, class, Type, __VA_ARGS__)
#define BIND_CALLBACKS(class, ...) EACH(BIND_CALLBACK, class, void, __VA_ARGS__)
#define BIND_CALLBACK(class, Type, name) gtk_widget_class_bind_template_callback(class, name)

/* Expands to `f(x, y, name)` for each name. */
#define EACH(f, x, y, ...)                                                                         \
    EACH_N(__VA_ARGS__, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1)(f, x, y, __VA_ARGS__)
#define EACH_N(a, b, c, d, e, f, g, h, i, j, k, count, ...) EACH_##count
#define EACH_1(f, x, y, name) f(x, y, name)
#define EACH_2(f, x, y, name, ...) f(x, y, name), EACH_1(f, x, y, __VA_ARGS__)
#define EACH_3(f, x, y, name, ...) f(x, y, name), EACH_2(f, x, y, __VA_ARGS__)
#define EACH_4(f, x, y, name, ...) f(x, y, name), EACH_3(f, x, y, __VA_ARGS__)
#define EACH_5(f, x, y, name, ...) f(x, y, name), EACH_4(f, x, y, __VA_ARGS__)
#define EACH_6(f, x, y, name, ...) f(x, y, name), EACH_5(f, x, y, __VA_ARGS__)
#define EACH_7(f, x, y, name, ...) f(x, y, name), EACH_6(f, x, y, __VA_ARGS__)
#define EACH_8(f, x, y, name, ...) f(x, y, name), EACH_7(f, x, y, __VA_ARGS__)
#define EACH_9(f, x, y, name, ...) f(x, y, name), EACH_8(f, x, y, __VA_ARGS__)
#define EACH_10(f, x, y, name, ...) f(x, y, name), EACH_9(f, x, y, __VA_ARGS__)
#define EACH_11(f, x, y, name, ...) f(x, y, name), EACH_10(f, x, y, __VA_ARGS__)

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

/* Moves a widget from its parent to the start of the box, unless it is in that box already. */
static inline void box_move_to_start(GtkBox *box, GtkWidget *child)
{
    if (gtk_widget_get_parent(child) == GTK_WIDGET(box))
        return;
    g_autoptr(GtkWidget) held = g_object_ref(child);
    gtk_widget_unparent(held);
    gtk_box_prepend(box, held);
}

/* In a pane that scrolls, the wheel must not change the value of a spin button that it passes. */
static inline void widget_ignore_wheel(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                       GTK_PHASE_NONE);
    }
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
