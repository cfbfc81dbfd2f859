#include "controls.h"

#include "changes.h"
#include "log.h"

/* Finding controls */

gboolean is_inside(GtkWidget *widget, const char *id)
{
    while (widget != NULL &&
           g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), id) != 0)
        widget = gtk_widget_get_parent(widget);
    return widget != NULL;
}

gboolean command_opens_another_window(const char *name)
{
    static const char *const names[] = {"save", "save-as", "note", "export", "training", NULL};
    return g_strv_contains(names, name);
}

/* An ellipsis promises a dialog. In the Recent menu it marks a question, or a shortened text. */
static gboolean has_ellipsis(GtkWidget *widget)
{
    g_autofree char *text = NULL;
    if (GTK_IS_BUTTON(widget) || is_menu_item(widget))
        g_object_get(widget, GTK_IS_BUTTON(widget) ? "label" : "text", &text, NULL);
    return text != NULL && g_str_has_suffix(text, "…") && !is_inside(widget, "recent");
}

gboolean opens_another_window(GtkWidget *widget)
{
    const char *action =
        GTK_IS_ACTIONABLE(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;
    if (action == NULL)
        return has_ellipsis(widget);
    if (g_str_has_prefix(action, "page."))
        return command_opens_another_window(action + strlen("page.")) || has_ellipsis(widget);
    return g_str_equal(action, "win.preferences") || g_str_equal(action, "win.help");
}

gboolean is_menu_item(GtkWidget *widget)
{
    return g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton");
}

/* It also looks inside closed popovers. */
static void collect(GtkWidget *widget, WidgetTest test, GPtrArray *found)
{
    gboolean shown = gtk_widget_get_visible(widget) && gtk_widget_get_child_visible(widget);
    if (!(shown || GTK_IS_POPOVER(widget)) || !gtk_widget_get_sensitive(widget) ||
        opens_another_window(widget))
        return;
    if (test(widget))
        g_ptr_array_add(found, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        collect(child, test, found);
}

GPtrArray *all_in(GtkWidget *parent, WidgetTest test)
{
    GPtrArray *found = g_ptr_array_new();
    if (parent != NULL)
        collect(parent, test, found);
    return found;
}

GtkWidget *any_in(Monkey *monkey, GtkWidget *parent, WidgetTest test)
{
    g_autoptr(GPtrArray) found = all_in(parent, test);
    return found->len > 0 ? found->pdata[roll(monkey, found->len)] : NULL;
}

static gboolean is_list_item(GtkWidget *widget)
{
    GtkWidget *list = gtk_widget_get_parent(widget);
    return (GTK_IS_LIST_VIEW(list) || GTK_IS_GRID_VIEW(list)) && gtk_widget_get_mapped(widget);
}

gboolean is_control(GtkWidget *widget)
{
    GtkWidget *parent = gtk_widget_get_parent(widget);
    if (GTK_IS_BUTTON(widget))
        return !GTK_IS_MENU_BUTTON(parent) && !GTK_IS_DROP_DOWN(parent) &&
               !GTK_IS_SPIN_BUTTON(parent);
    return GTK_IS_CHECK_BUTTON(widget) || GTK_IS_SPIN_BUTTON(widget) || GTK_IS_RANGE(widget) ||
           GTK_IS_DROP_DOWN(widget) || GTK_IS_ENTRY(widget) || GTK_IS_LIST_BOX_ROW(widget) ||
           GTK_IS_SWITCH(widget) || GTK_IS_FLOW_BOX_CHILD(widget) || is_menu_item(widget) ||
           is_list_item(widget);
}

gboolean is_visible_control(GtkWidget *widget)
{
    return gtk_widget_get_mapped(widget) && is_control(widget);
}

/* In a small window, part of the page may be scrolled out of sight. A drag there would move the
 * window by its header, and a popover there would be off the screen. */
gboolean is_exposed(GtkWidget *area, Point point)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(area));
    graphene_point_t place;
    GtkWidget *top = gtk_widget_compute_point(
                         area, window, &GRAPHENE_POINT_INIT((float)point.x, (float)point.y), &place)
                         ? gtk_widget_pick(window, place.x, place.y, GTK_PICK_DEFAULT)
                         : NULL;
    return top != NULL && (top == area || gtk_widget_is_ancestor(top, area));
}

/* Operating controls */

/* Most numbers are near the minimum, because small puzzles are solved quickly. */
static double random_number(Monkey *monkey, GtkAdjustment *range)
{
    double least = gtk_adjustment_get_lower(range), most = gtk_adjustment_get_upper(range);
    return one_in(monkey, 12)  ? most
           : one_in(monkey, 6) ? g_rand_double_range(monkey->random, least, most)
                               : least + roll(monkey, 6);
}

static void fill_in(Monkey *monkey, GtkWidget *entry)
{
    if (!gtk_editable_get_editable(GTK_EDITABLE(entry)))
        return;
    g_autofree char *text = random_position_text(monkey);
    gtk_editable_set_text(GTK_EDITABLE(entry), g_strdelimit(text, "\n", ' '));
    log_append("“%s”", text);
    if (one_in(monkey, 2))
        g_signal_emit_by_name(entry, "activate");
}

static void slide(Monkey *monkey, GtkRange *range)
{
    /* A scroll bar's range is out of date until the next layout. */
    if (GTK_IS_SCROLLBAR(gtk_widget_get_parent(GTK_WIDGET(range))))
        driver_await_frame(&monkey->driver);
    if (!gtk_widget_get_mapped(GTK_WIDGET(range)))
        return;
    double most = gtk_adjustment_get_upper(gtk_range_get_adjustment(range));
    gboolean handled = FALSE;
    g_signal_emit_by_name(range, "change-value", GTK_SCROLL_JUMP,
                          g_rand_double_range(monkey->random, -0.1, 1.1) * most, &handled);
}

void operate(Monkey *monkey, GtkWidget *found)
{
    if (found == NULL)
        return;
    g_autoptr(GtkWidget) control = g_object_ref(found);
    const char *id = gtk_buildable_get_buildable_id(GTK_BUILDABLE(control));
    const char *label = GTK_IS_BUTTON(control) ? gtk_button_get_label(GTK_BUTTON(control)) : NULL;
    const char *name = label != NULL ? label : gtk_widget_get_tooltip_text(control);
    log_append("%s %s %s", G_OBJECT_TYPE_NAME(control), id != NULL ? id : "",
               name != NULL ? name : "");
    allow_edit_by_widget(monkey, control);

    if (GTK_IS_BUTTON(control)) {
        g_signal_emit_by_name(control, "clicked");
    } else if (GTK_IS_SPIN_BUTTON(control)) {
        GtkAdjustment *range = gtk_spin_button_get_adjustment(GTK_SPIN_BUTTON(control));
        gtk_adjustment_set_value(range, (double)(gint64)random_number(monkey, range));
        log_append("%g", gtk_adjustment_get_value(range));
    } else if (GTK_IS_RANGE(control)) {
        slide(monkey, GTK_RANGE(control));
    } else if (GTK_IS_DROP_DOWN(control)) {
        guint count = g_list_model_get_n_items(gtk_drop_down_get_model(GTK_DROP_DOWN(control)));
        gtk_drop_down_set_selected(GTK_DROP_DOWN(control), roll(monkey, count));
    } else if (GTK_IS_ENTRY(control)) {
        fill_in(monkey, control);
    } else {
        gtk_widget_activate(control);
    }
}
