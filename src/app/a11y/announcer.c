#include "app/a11y/announcer.h"

#include "board/speech.h"

#define ANNOUNCER_KEY "edagari-announcer"
#define LASTING_KEY "edagari-description"

typedef struct {
    const void *source;
    char *words;
} News;

/* One for each window. */
typedef struct {
    GtkRoot *root;
    GArray *news; /* Of News: the latest from each source. */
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
    g_autoptr(GString) words = g_string_new(NULL);

    for (guint i = 0; i < self->news->len; i++)
        speech_say(words, "%s", g_array_index(self->news, News, i).words);
    g_array_set_size(self->news, 0);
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

static void news_clear(void *data)
{
    g_free(((News *)data)->words);
}

static void announcer_free(void *data)
{
    Announcer *self = data;
    g_clear_handle_id(&self->idle, g_source_remove);
    g_clear_weak_pointer(&self->bearer);
    g_array_unref(self->news);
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
    self->news = g_array_new(FALSE, FALSE, sizeof(News));
    g_array_set_clear_func(self->news, news_clear);
    g_object_set_data_full(G_OBJECT(root), ANNOUNCER_KEY, self, announcer_free);
    g_signal_connect_swapped(root, "notify::focus-widget", G_CALLBACK(focus_moved), self);
    return self;
}

static void deliver_soon(Announcer *self)
{
    /* Ahead of drawing, which may leave no idle time during playback. */
    if (self->idle == 0)
        self->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, deliver, self, NULL);
}

void announce(GtkWidget *source, const char *news)
{
    if (!gtk_widget_get_mapped(source))
        return;
    Announcer *self = announcer_of(source);
    for (guint i = self->news->len; i-- > 0;)
        if (g_array_index(self->news, News, i).source == source)
            g_array_remove_index(self->news, i);
    g_array_append_val(self->news, ((News){source, g_strdup(news)}));
    deliver_soon(self);
}

void announcer_describe(GtkWidget *control, const char *description)
{
    if (g_strcmp0(description, lasting_description(control)) == 0)
        return;
    g_object_set_data_full(G_OBJECT(control), LASTING_KEY, g_strdup(description), g_free);
    /* With the focus it waits for any news, or it would be said twice. */
    if (gtk_widget_get_mapped(control) &&
        control == focused_control(gtk_widget_get_root(control))) {
        Announcer *self = announcer_of(control);
        g_set_weak_pointer(&self->bearer, control);
        deliver_soon(self);
    } else {
        publish(control, description);
    }
}
