#include "app/a11y/announcer.h"

#include "board/speech.h"

#define ANNOUNCER_KEY "edagari-announcer"
#define DESCRIPTION_KEY "edagari-description"

typedef struct {
    const void *source;
    char *text;
} Message;

/* One for each window. */
typedef struct {
    GtkRoot *root;
    GArray *messages; /* Of Message: the latest from each source. */
    guint idle;
    GtkWidget *described; /* Weak. The control whose description holds the last message. */
    char *last_text;
} Announcer;

static void set_description(GtkWidget *control, const char *description)
{
    if (description != NULL)
        gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       description, -1);
    else
        gtk_accessible_reset_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

static const char *own_description(GtkWidget *control)
{
    return g_object_get_data(G_OBJECT(control), DESCRIPTION_KEY);
}

/* The GtkText inside an entry takes the focus, but a screen reader sees only the entry. */
static GtkWidget *focused_control(GtkRoot *root)
{
    GtkWidget *focus = gtk_root_get_focus(root);
    return focus != NULL && GTK_IS_TEXT(focus) ? gtk_widget_get_parent(focus) : focus;
}

static void focus_moved(Announcer *self)
{
    if (self->described == NULL || self->described == focused_control(self->root))
        return;
    set_description(self->described, own_description(self->described));
    g_clear_weak_pointer(&self->described);
}

static gboolean flush(void *data)
{
    Announcer *self = data;
    GtkWidget *control = focused_control(self->root);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < self->messages->len; i++)
        speech_say(text, "%s", g_array_index(self->messages, Message, i).text);
    g_array_set_size(self->messages, 0);
    self->idle = 0;
    if (control == NULL)
        return G_SOURCE_REMOVE;
    if (own_description(control) != NULL)
        speech_say(text, "%s", own_description(control));
    /* A screen reader speaks only changes, so a repeated message must differ from the last. */
    if (g_strcmp0(text->str, self->last_text) == 0)
        g_string_append_c(text, ' ');
    g_free(self->last_text);
    self->last_text = g_strdup(text->str);
    g_set_weak_pointer(&self->described, control);
    set_description(control, text->str);
    return G_SOURCE_REMOVE;
}

static void message_clear(void *data)
{
    g_free(((Message *)data)->text);
}

static void announcer_free(void *data)
{
    Announcer *self = data;
    g_clear_handle_id(&self->idle, g_source_remove);
    g_clear_weak_pointer(&self->described);
    g_array_unref(self->messages);
    g_free(self->last_text);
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
    self->messages = g_array_new(FALSE, FALSE, sizeof(Message));
    g_array_set_clear_func(self->messages, message_clear);
    g_object_set_data_full(G_OBJECT(root), ANNOUNCER_KEY, self, announcer_free);
    g_signal_connect_swapped(root, "notify::focus-widget", G_CALLBACK(focus_moved), self);
    return self;
}

static void queue_flush(Announcer *self)
{
    /* The priority is above drawing, which may leave no idle time during playback. */
    if (self->idle == 0)
        self->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, flush, self, NULL);
}

void announce(GtkWidget *source, const char *message)
{
    if (!gtk_widget_get_mapped(source))
        return;
    Announcer *self = announcer_of(source);
    for (guint i = self->messages->len; i-- > 0;)
        if (g_array_index(self->messages, Message, i).source == source)
            g_array_remove_index(self->messages, i);
    g_array_append_val(self->messages, ((Message){source, g_strdup(message)}));
    queue_flush(self);
}

void announcer_describe(GtkWidget *control, const char *description)
{
    if (g_strcmp0(description, own_description(control)) == 0)
        return;
    g_object_set_data_full(G_OBJECT(control), DESCRIPTION_KEY, g_strdup(description), g_free);
    /* The focused control is updated together with any messages, so it is spoken only once. */
    if (gtk_widget_get_mapped(control) &&
        control == focused_control(gtk_widget_get_root(control))) {
        Announcer *self = announcer_of(control);
        g_set_weak_pointer(&self->described, control);
        queue_flush(self);
    } else {
        set_description(control, description);
    }
}
