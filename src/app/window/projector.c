#include "app/window/projector.h"

#include "app/a11y/focus.h"
#include "app/widgets/binding.h"
#include "app/widgets/playback-keys.h"

#include <math.h>

#define KEY "projector"
#define RESTING_MILLISECONDS 2500
/* The page is laid out as if the screen were at least this large, and then enlarged. */
#define PAGE_WIDTH 900.0
#define PAGE_HEIGHT 540.0

typedef struct {
    GtkWindow *window;
    EdgSession *session;
    GtkCssProvider *text_size;
    int percent;
    guint timer;
    double x, y; /* Where the pointer last was. */
} Projector;

static void set_resting(Projector *self, gboolean resting)
{
    set_css_class(self->window, "resting", resting);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->window), resting ? "none" : NULL);
}

static void rest(void *data)
{
    Projector *self = data;
    self->timer = 0;
    set_resting(self, TRUE);
}

static void show_controls(Projector *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    set_resting(self, FALSE);
    if (gtk_window_is_fullscreen(self->window))
        self->timer = g_timeout_add_once(RESTING_MILLISECONDS, rest, self);
}

/* GTK also reports a pointer that lies still, whenever the layout under it changes. */
static void pointer_moved(Projector *self, double x, double y)
{
    if (gtk_window_is_fullscreen(self->window) && (x != self->x || y != self->y))
        show_controls(self);
    self->x = x;
    self->y = y;
}

/* The controls keep their keys once Tab has reached them. */
static gboolean control_has_focus(Projector *self)
{
    GtkWidget *focus = gtk_window_get_focus(self->window);
    return focus_takes_arrows(GTK_WIDGET(self->window)) ||
           (GTK_IS_BUTTON(focus) && gtk_window_get_focus_visible(self->window));
}

static gboolean key_pressed(Projector *self, guint key, G_GNUC_UNUSED guint code,
                            GdkModifierType modifiers)
{
    EdgTab *tab = edg_session_tab(self->session);
    const char *action = key == GDK_KEY_space ? "page.forward" : playback_action_of_key(key);
    gboolean is_page_key = key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up;
    if (!gtk_window_is_fullscreen(self->window) || action == NULL ||
        modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) || edg_run_practice(edg_tab_run(tab)) != NULL)
        return FALSE;
    /* The board needs the other keys to be edited, and all of them to be played. */
    if (edg_tab_mode(tab) == MODE_SETUP && is_page_key) {
        edg_tab_set_mode(tab, MODE_WATCH);
        /* The speaker sets the pace, so the result waits at its start. */
        run_set_pause(edg_tab_runs(tab));
        return TRUE;
    }
    if (edg_tab_mode(tab) != MODE_WATCH || (!is_page_key && control_has_focus(self)))
        return FALSE;
    gtk_widget_activate_action(GTK_WIDGET(self->window), action, NULL);
    return TRUE;
}

static void fullscreen_changed(Projector *self)
{
    set_css_class(self->window, "projecting", gtk_window_is_fullscreen(self->window));
    show_controls(self);
}

void projector_fit_text(GtkWindow *window)
{
    Projector *self = g_object_get_data(G_OBJECT(window), KEY);
    double room = fmin(gtk_widget_get_width(GTK_WIDGET(window)) / PAGE_WIDTH,
                       gtk_widget_get_height(GTK_WIDGET(window)) / PAGE_HEIGHT);
    int percent = gtk_window_is_fullscreen(window) ? MAX(100, (int)(room * 20) * 5) : 100;
    if (percent != self->percent) {
        g_autofree char *css = g_strdup_printf("window { font-size: %d%%; }", percent);
        gtk_css_provider_load_from_data(self->text_size, percent > 100 ? css : "", -1);
    }
    self->percent = percent;
}

static void projector_free(void *data)
{
    Projector *self = data;
    g_clear_handle_id(&self->timer, g_source_remove);
    g_object_unref(self->text_size);
    g_free(self);
}

static void add_controller(Projector *self, GtkEventController *controller, const char *signal,
                           GCallback handler)
{
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(controller, signal, handler, self);
    gtk_widget_add_controller(GTK_WIDGET(self->window), controller);
}

void projector_attach(GtkWindow *window, EdgSession *session)
{
    Projector *self = g_new(Projector, 1);
    *self = (Projector){window, session, gtk_css_provider_new(), .percent = 100};
    g_object_set_data_full(G_OBJECT(window), KEY, self, projector_free);
    gtk_style_context_add_provider(gtk_widget_get_style_context(GTK_WIDGET(window)),
                                   GTK_STYLE_PROVIDER(self->text_size),
                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    add_controller(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(pointer_moved));
    add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(key_pressed));
    g_signal_connect_swapped(window, "notify::fullscreened", G_CALLBACK(fullscreen_changed), self);
}
