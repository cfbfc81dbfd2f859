#include "app/announcer.h"

#include "boards/speech.h"

#define ANNOUNCER_KEY "edagari-announcer"
#define LASTING_KEY "edagari-description"

/* One for each window. */
typedef struct {
    GtkRoot *root;
    GString *news;
    guint idle;
    GtkWidget *bearer; /* Weak: the control whose description holds the last news. */
    char *borne;
} Announcer;

static void publish(GtkWidget *control, const char *description)
{
    if (description != NULL)
        gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       description, -1);
    else
        gtk_accessible_reset_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

static const char *lasting_description(GtkWidget *control)
{
    return g_object_get_data(G_OBJECT(control), LASTING_KEY);
}

/* The text within an entry has the focus, but a reader is shown only the entry. */
static GtkWidget *focused_control(GtkRoot *root)
{
    GtkWidget *focus = gtk_root_get_focus(root);
    return focus != NULL && GTK_IS_TEXT(focus) ? gtk_widget_get_parent(focus) : focus;
}

static void focus_moved(Announcer *self)
{
    if (self->bearer == NULL || self->bearer == focused_control(self->root))
        return;
    publish(self->bearer, lasting_description(self->bearer));
    g_clear_weak_pointer(&self->bearer);
}

static gboolean deliver(void *data)
{
    Announcer *self = data;
    GtkWidget *control = focused_control(self->root);
    g_autoptr(GString) words = g_steal_pointer(&self->news);

    self->idle = 0;
    if (control == NULL)
        return G_SOURCE_REMOVE;
    if (lasting_description(control) != NULL)
        speech_say(words, "%s", lasting_description(control));
    /* The same refusal twice must be a change both times. */
    if (g_strcmp0(words->str, self->borne) == 0)
        g_string_append_c(words, ' ');
    g_free(self->borne);
    self->borne = g_strdup(words->str);
    g_set_weak_pointer(&self->bearer, control);
    publish(control, words->str);
    return G_SOURCE_REMOVE;
}

static void announcer_free(void *data)
{
    Announcer *self = data;
    g_clear_handle_id(&self->idle, g_source_remove);
    g_clear_weak_pointer(&self->bearer);
    if (self->news != NULL)
        g_string_free(self->news, TRUE);
    g_free(self->borne);
    g_free(self);
}

static Announcer *announcer_of(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    Announcer *self = g_object_get_data(G_OBJECT(root), ANNOUNCER_KEY);
    if (self != NULL)
        return self;
    self = g_new0(Announcer, 1);
    self->root = root;
    g_object_set_data_full(G_OBJECT(root), ANNOUNCER_KEY, self, announcer_free);
    g_signal_connect_swapped(root, "notify::focus-widget", G_CALLBACK(focus_moved), self);
    return self;
}

void announce(GtkWidget *source, const char *news)
{
    if (!gtk_widget_get_mapped(source))
        return;
    Announcer *self = announcer_of(source);
    if (self->news == NULL) {
        self->news = g_string_new(NULL);
        /* Ahead of drawing, which may leave no idle time during playback. */
        self->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, deliver, self, NULL);
    }
    speech_say(self->news, "%s", news);
}

void announcer_describe(GtkWidget *control, const char *description)
{
    if (g_strcmp0(description, lasting_description(control)) == 0)
        return;
    g_object_set_data_full(G_OBJECT(control), LASTING_KEY, g_strdup(description), g_free);
    /* With the focus it waits for any news, or it would be said twice. */
    if (gtk_widget_get_mapped(control) &&
        control == focused_control(gtk_widget_get_root(control))) {
        announce(control, "");
        g_set_weak_pointer(&announcer_of(control)->bearer, control);
    } else
        publish(control, description);
}
