#include "support/audit.h"

/* GTK has no getter, but a check against a wrong value returns the real one. */
char *audit_text(void *widget, GtkAccessibleProperty property)
{
    char *text = gtk_test_accessible_has_property(widget, property)
                     ? gtk_test_accessible_check_property(widget, property, "\t")
                     : NULL;
    return text != NULL ? text : g_strdup("");
}

static gboolean shows_text(GtkWidget *widget)
{
    gboolean shows = GTK_IS_LABEL(widget) && *gtk_label_get_text(GTK_LABEL(widget)) != '\0';
    for (GtkWidget *child = gtk_widget_get_first_child(widget); !shows && child != NULL;
         child = gtk_widget_get_next_sibling(child))
        shows = !GTK_IS_POPOVER(child) && shows_text(child);
    return shows;
}

static gboolean has_gesture(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_GESTURE(controller))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_any_button(GtkWidget *widget)
{
    return GTK_IS_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget);
}

/* These take the focus only to pass it on to their children. */
static gboolean is_container(GtkWidget *widget)
{
    return GTK_IS_SCROLLED_WINDOW(widget) || GTK_IS_PANED(widget) || GTK_IS_POPOVER(widget) ||
           GTK_IS_WINDOW(widget) || GTK_IS_LIST_BOX(widget) ||
           GTK_IS_COLUMN_VIEW(gtk_widget_get_parent(widget));
}

static gboolean is_control(GtkWidget *widget)
{
    if (is_any_button(widget) || GTK_IS_EDITABLE(widget) || GTK_IS_DROP_DOWN(widget) ||
        GTK_IS_SCALE(widget) || (GTK_IS_DRAWING_AREA(widget) && has_gesture(widget)))
        return TRUE;
    return gtk_widget_get_focusable(widget) && !is_container(widget);
}

/* GTK's internal children of a control need no name, because the control has one. */
static gboolean is_internal_child(GtkWidget *widget)
{
    GtkWidget *parent = gtk_widget_get_parent(widget);
    return GTK_IS_WINDOW_CONTROLS(widget) || GTK_IS_EDITABLE(parent) || GTK_IS_DROP_DOWN(parent) ||
           (GTK_IS_MENU_BUTTON(parent) && GTK_IS_BUTTON(widget));
}

/* A list keeps unused rows for recycling, and names them only when they are shown. */
static gboolean is_recycled_row(GtkWidget *widget)
{
    GtkWidget *list = gtk_widget_get_parent(widget);
    return (GTK_IS_LIST_VIEW(list) || GTK_IS_GRID_VIEW(list)) && !gtk_widget_get_mapped(widget);
}

static gboolean has_name(GtkWidget *widget)
{
    g_autofree char *label = audit_text(widget, GTK_ACCESSIBLE_PROPERTY_LABEL);
    gboolean is_labelled_by = gtk_test_accessible_has_relation(GTK_ACCESSIBLE(widget),
                                                               GTK_ACCESSIBLE_RELATION_LABELLED_BY);

    /* GTK labels a button by its icon, which a screen reader then calls "GtkImage". */
    if (GTK_IS_BUTTON(widget) && !shows_text(widget))
        return *label != '\0' && !is_labelled_by;
    return *label != '\0' || is_labelled_by || GTK_IS_LABEL(widget) ||
           ((is_any_button(widget) || GTK_IS_LIST_BOX_ROW(widget)) && shows_text(widget));
}

static gboolean has_icon(GtkWidget *button)
{
    if (GTK_IS_MENU_BUTTON(button))
        return gtk_menu_button_get_icon_name(GTK_MENU_BUTTON(button)) != NULL;
    GtkWidget *child = gtk_button_get_child(GTK_BUTTON(button));
    return child != NULL && !GTK_IS_LABEL(child);
}

/* Some controls get their label, icon or choices only when they are first shown. */
static gboolean is_unfilled(GtkWidget *widget)
{
    if (gtk_widget_get_mapped(widget))
        return FALSE;
    if (GTK_IS_DROP_DOWN(widget))
        return gtk_drop_down_get_selected_item(GTK_DROP_DOWN(widget)) == NULL;
    return is_any_button(widget) && !shows_text(widget) && !has_icon(widget);
}

static void report(GString *faults, GtkWidget *widget, const char *fault)
{
    g_string_append_printf(faults, "%s:", fault);
    for (guint up = 0; up < 6 && widget != NULL; up++, widget = gtk_widget_get_parent(widget)) {
        const char *id = gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget));
        g_string_append_printf(faults, "%s %s", up > 0 ? " in" : "",
                               id != NULL && *id != '_' ? id : G_OBJECT_TYPE_NAME(widget));
    }
    g_string_append_c(faults, '\n');
}

static void walk(GtkWidget *widget, GString *faults)
{
    /* Later versions of libadwaita put one in each header bar, and never show it here. */
    gboolean is_back_button = g_str_equal(G_OBJECT_TYPE_NAME(widget), "AdwBackButton");
    if (is_internal_child(widget) || is_recycled_row(widget) || is_unfilled(widget) ||
        is_back_button)
        return;
    if (is_control(widget) && !has_name(widget))
        report(faults, widget, "No name");
    if (is_any_button(widget) && !shows_text(widget) && gtk_widget_get_tooltip_text(widget) == NULL)
        report(faults, widget, "No tooltip");
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        walk(child, faults);
}

char *audit_names(GtkWidget *root)
{
    GString *faults = g_string_new(NULL);
    walk(root, faults);
    return g_string_free(faults, FALSE);
}
