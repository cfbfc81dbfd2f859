#include "app/a11y/focus.h"

#define KEEPER_KEY "edagari-focus-keeper"
#define REFUGE_KEY "edagari-refuge"
#define KEYED_KEY "edagari-moved-by-keys"

/* The ring. GTK hides it three seconds after a key; here it stays until the pointer is used. */

static gboolean is_keyed(GtkWidget *window)
{
    return g_object_get_data(G_OBJECT(window), KEYED_KEY) != NULL;
}

static gboolean moves_focus(GdkEvent *event)
{
    guint key = gdk_key_event_get_keyval(event);
    return !(gdk_event_get_modifier_state(event) & GDK_ALT_MASK) &&
           (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab ||
            (key >= GDK_KEY_Home &&
             key <= GDK_KEY_End)); /* The arrows and page keys lie between. */
}

static gboolean note_device(GtkWindow *window, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    gboolean keyed = type == GDK_KEY_PRESS && moves_focus(event);
    if (keyed || type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) {
        g_object_set_data(G_OBJECT(window), KEYED_KEY, GINT_TO_POINTER(keyed));
        gtk_window_set_focus_visible(window, keyed);
    }
    return FALSE;
}

static void renew_ring(GtkWindow *window)
{
    if (is_keyed(GTK_WIDGET(window)) && !gtk_window_get_focus_visible(window))
        gtk_window_set_focus_visible(window, TRUE);
}

static void keep_ring(GtkWidget *window)
{
    GtkEventController *input = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(input, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(input, "event", G_CALLBACK(note_device), window);
    gtk_widget_add_controller(window, input);
    g_signal_connect(window, "notify::focus-visible", G_CALLBACK(renew_ring), NULL);
}

static void dialogs_changed(GListModel *windows, guint place, G_GNUC_UNUSED guint removed,
                            guint added)
{
    for (guint i = 0; i < added; i++) {
        g_autoptr(GtkWidget) dialog = g_list_model_get_item(windows, place + i);
        keep_ring(dialog);
    }
}

/* Rescue */

/* One for each window. Its widgets are weak. */
typedef struct {
    GtkWidget *window;
    GtkWidget *home;
    GtkWidget *region; /* Of the last control that had the focus. */
    GtkWidget *opener; /* Of the popover that held that control, if any. */
} Keeper;

static gboolean is_usable(GtkWidget *widget)
{
    return widget != NULL && gtk_widget_get_mapped(widget) && gtk_widget_is_sensitive(widget);
}

static GtkWidget *region_of(GtkWidget *widget)
{
    while (widget != NULL && g_object_get_data(G_OBJECT(widget), REFUGE_KEY) == NULL)
        widget = gtk_widget_get_parent(widget);
    return widget;
}

static gboolean shelters(GtkWidget *refuge)
{
    return is_usable(refuge) &&
           (gtk_widget_grab_focus(refuge) || gtk_widget_child_focus(refuge, GTK_DIR_TAB_FORWARD));
}

static void rescue(Keeper *self)
{
    /* The keys go on from the button of a closed menu; the pointer leaves them to the board. */
    if (is_keyed(self->window) && shelters(self->opener))
        return;
    for (GtkWidget *region = self->region; region != NULL;
         region = region_of(gtk_widget_get_parent(region)))
        if (shelters(g_object_get_data(G_OBJECT(region), REFUGE_KEY)))
            return;
    if (!shelters(self->home))
        gtk_widget_child_focus(self->window, GTK_DIR_TAB_FORWARD);
}

/* Whatever takes a control away also asks for a frame. */
static void check(GtkWidget *window)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
    if (gtk_widget_get_mapped(window) && !is_usable(focus))
        rescue(g_object_get_data(G_OBJECT(window), KEEPER_KEY));
}

static void focus_moved(Keeper *self)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self->window));
    if (focus == NULL)
        return;
    GtkWidget *popover = gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER);
    g_set_weak_pointer(&self->region, region_of(focus));
    g_set_weak_pointer(&self->opener, popover != NULL ? gtk_widget_get_parent(popover) : NULL);
}

static void keeper_free(void *data)
{
    Keeper *self = data;
    g_clear_weak_pointer(&self->home);
    g_clear_weak_pointer(&self->region);
    g_clear_weak_pointer(&self->opener);
    g_free(self);
}

static Keeper *keeper_of(GtkWidget *window)
{
    Keeper *self = g_object_get_data(G_OBJECT(window), KEEPER_KEY);
    if (self != NULL)
        return self;
    self = g_new0(Keeper, 1);
    self->window = window;
    g_object_set_data_full(G_OBJECT(window), KEEPER_KEY, self, keeper_free);
    g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(focus_moved), self);
    g_signal_connect_object(gtk_widget_get_frame_clock(window), "before-paint", G_CALLBACK(check),
                            window, G_CONNECT_SWAPPED);
    keep_ring(window);
    g_signal_connect_object(gtk_window_get_toplevels(), "items-changed",
                            G_CALLBACK(dialogs_changed), window, 0);
    return self;
}

static void home_shown(GtkWidget *home)
{
    g_set_weak_pointer(&keeper_of(GTK_WIDGET(gtk_widget_get_root(home)))->home, home);
}

void focus_give_refuge(GtkWidget *region, GtkWidget *refuge)
{
    g_object_set_data(G_OBJECT(region), REFUGE_KEY, refuge);
}

void focus_make_home(GtkWidget *home)
{
    g_signal_connect(home, "map", G_CALLBACK(home_shown), NULL);
}

static gboolean key_pressed(GtkWidget *list, guint key, G_GNUC_UNUSED guint code,
                            GdkModifierType modifiers)
{
    if (key != GDK_KEY_Tab && key != GDK_KEY_KP_Tab && key != GDK_KEY_ISO_Left_Tab)
        return FALSE;
    gtk_widget_set_can_focus(list, FALSE);
    g_signal_emit_by_name(gtk_widget_get_root(list), "move-focus",
                          modifiers & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
    gtk_widget_set_can_focus(list, TRUE);
    return TRUE;
}

void focus_tab_past(GtkWidget *list)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), list);
    gtk_widget_add_controller(list, keys);
}
