#include "app/a11y/focus.h"

#define TRACKER_KEY "edagari-focus-tracker"
#define FALLBACK_KEY "edagari-focus-fallback"
#define KEYBOARD_KEY "edagari-moved-by-keys"

/* GTK hides the focus ring three seconds after a key press. Here it stays until the next click. */

static gboolean uses_keyboard(GtkWidget *window)
{
    return g_object_get_data(G_OBJECT(window), KEYBOARD_KEY) != NULL;
}

static gboolean moves_focus(GdkEvent *event)
{
    guint key = gdk_key_event_get_keyval(event);
    return !(gdk_event_get_modifier_state(event) & GDK_ALT_MASK) &&
           (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab ||
            (key >= GDK_KEY_Home &&
             key <= GDK_KEY_End)); /* The arrows and page keys lie between. */
}

static gboolean track_input_device(GtkWindow *window, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    gboolean by_keyboard = type == GDK_KEY_PRESS && moves_focus(event);
    if (by_keyboard || type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) {
        g_object_set_data(G_OBJECT(window), KEYBOARD_KEY, GINT_TO_POINTER(by_keyboard));
        gtk_window_set_focus_visible(window, by_keyboard);
    }
    return FALSE;
}

static void restore_focus_visible(GtkWindow *window)
{
    if (uses_keyboard(GTK_WIDGET(window)) && !gtk_window_get_focus_visible(window))
        gtk_window_set_focus_visible(window, TRUE);
}

static void keep_focus_visible(GtkWidget *window)
{
    GtkEventController *input = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(input, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(input, "event", G_CALLBACK(track_input_device), window);
    gtk_widget_add_controller(window, input);
    g_signal_connect(window, "notify::focus-visible", G_CALLBACK(restore_focus_visible), NULL);
}

static void dialogs_changed(GListModel *windows, guint position, G_GNUC_UNUSED guint removed,
                            guint added)
{
    for (guint i = 0; i < added; i++) {
        g_autoptr(GtkWidget) dialog = g_list_model_get_item(windows, position + i);
        keep_focus_visible(dialog);
    }
}

/* Restoring lost focus */

/* Each window has one. The other widgets are weak pointers. */
typedef struct {
    GtkWidget *window;
    GtkWidget *default_widget;
    GtkWidget *region;         /* The region of the control that last had the focus. */
    GtkWidget *popover_parent; /* The parent of that control's popover, if it is in one. */
} FocusTracker;

static gboolean is_usable(GtkWidget *widget)
{
    return widget != NULL && gtk_widget_get_mapped(widget) && gtk_widget_is_sensitive(widget);
}

static GtkWidget *region_of(GtkWidget *widget)
{
    while (widget != NULL && g_object_get_data(G_OBJECT(widget), FALLBACK_KEY) == NULL)
        widget = gtk_widget_get_parent(widget);
    return widget;
}

static gboolean try_focus(GtkWidget *fallback)
{
    return is_usable(fallback) && (gtk_widget_grab_focus(fallback) ||
                                   gtk_widget_child_focus(fallback, GTK_DIR_TAB_FORWARD));
}

static void restore_focus(FocusTracker *self)
{
    /* When a menu closes, a keyboard user returns to its button, and others to the board. */
    if (uses_keyboard(self->window) && try_focus(self->popover_parent))
        return;
    for (GtkWidget *region = self->region; region != NULL;
         region = region_of(gtk_widget_get_parent(region)))
        if (try_focus(g_object_get_data(G_OBJECT(region), FALLBACK_KEY)))
            return;
    if (!try_focus(self->default_widget))
        gtk_widget_child_focus(self->window, GTK_DIR_TAB_FORWARD);
}

/* Runs before each frame, because hiding or disabling a control always causes one. */
static void check_focus(GtkWidget *window)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
    if (gtk_widget_get_mapped(window) && !is_usable(focus))
        restore_focus(g_object_get_data(G_OBJECT(window), TRACKER_KEY));
}

static void focus_moved(FocusTracker *self)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self->window));
    if (focus == NULL)
        return;
    GtkWidget *popover = gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER);
    g_set_weak_pointer(&self->region, region_of(focus));
    g_set_weak_pointer(&self->popover_parent,
                       popover != NULL ? gtk_widget_get_parent(popover) : NULL);
}

static void tracker_free(void *data)
{
    FocusTracker *self = data;
    g_clear_weak_pointer(&self->default_widget);
    g_clear_weak_pointer(&self->region);
    g_clear_weak_pointer(&self->popover_parent);
    g_free(self);
}

static FocusTracker *tracker_of(GtkWidget *window)
{
    FocusTracker *self = g_object_get_data(G_OBJECT(window), TRACKER_KEY);
    if (self != NULL)
        return self;
    self = g_new0(FocusTracker, 1);
    self->window = window;
    g_object_set_data_full(G_OBJECT(window), TRACKER_KEY, self, tracker_free);
    g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(focus_moved), self);
    g_signal_connect_object(gtk_widget_get_frame_clock(window), "before-paint",
                            G_CALLBACK(check_focus), window, G_CONNECT_SWAPPED);
    keep_focus_visible(window);
    g_signal_connect_object(gtk_window_get_toplevels(), "items-changed",
                            G_CALLBACK(dialogs_changed), window, 0);
    return self;
}

static void default_mapped(GtkWidget *default_widget)
{
    g_set_weak_pointer(&tracker_of(GTK_WIDGET(gtk_widget_get_root(default_widget)))->default_widget,
                       default_widget);
}

void focus_set_fallback(GtkWidget *region, GtkWidget *fallback)
{
    g_object_set_data(G_OBJECT(region), FALLBACK_KEY, fallback);
}

void focus_set_default(GtkWidget *default_widget)
{
    g_signal_connect(default_widget, "map", G_CALLBACK(default_mapped), NULL);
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

gboolean focus_takes_arrows(GtkWidget *widget)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    return focus != NULL && gtk_widget_get_mapped(focus) &&
           (GTK_IS_EDITABLE(focus) || GTK_IS_POPOVER(gtk_widget_get_native(focus)));
}
