#include "app/board/own-picture.h"

#include "app/files/file-dialog.h"
#include "app/preferences.h"
#include "model/signals.h"

#include <glib/gi18n.h>

#define LONGEST_SIDE 1600

struct _EdgOwnPicture {
    GObject parent;
    GFile *copy;
    GdkPixbuf *pixels;
    GCancellable *loading; /* NULL unless a file is being read. */
};

G_DEFINE_FINAL_TYPE(EdgOwnPicture, edg_own_picture, G_TYPE_OBJECT)

enum { CHANGED, MESSAGE, SIGNALS };
static guint signals[SIGNALS];

/* A camera stores a photograph sideways, with a tag that says how to turn it. */
static GdkPixbuf *read_picture(GFile *file, GCancellable *cancellable, GError **error)
{
    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
    if (stream == NULL)
        return NULL;
    g_autoptr(GdkPixbuf) stored = gdk_pixbuf_new_from_stream_at_scale(
        G_INPUT_STREAM(stream), LONGEST_SIDE, LONGEST_SIDE, TRUE, cancellable, error);
    return stored != NULL ? gdk_pixbuf_apply_embedded_orientation(stored) : NULL;
}

/* The old copy stays unless the new one is complete. */
static gboolean write_copy(GdkPixbuf *pixels, GFile *copy, GCancellable *cancellable,
                           GError **error)
{
    g_autofree char *folder = g_path_get_dirname(g_file_peek_path(copy));
    g_autofree char *png = NULL;
    gsize size = 0;

    g_mkdir_with_parents(folder, 0700);
    return gdk_pixbuf_save_to_buffer(pixels, &png, &size, "png", error, "compression", "1", NULL) &&
           !g_cancellable_set_error_if_cancelled(cancellable, error) &&
           g_file_set_contents(g_file_peek_path(copy), png, (gssize)size, error);
}

static void work(GTask *task, void *source, void *file, GCancellable *cancellable)
{
    EdgOwnPicture *self = source;
    GError *error = NULL;
    g_autoptr(GdkPixbuf) pixels = read_picture(file, cancellable, &error);

    if (pixels != NULL &&
        (file == self->copy || write_copy(pixels, self->copy, cancellable, &error)))
        g_task_return_pointer(task, g_steal_pointer(&pixels), g_object_unref);
    else
        g_task_return_error(task, error);
}

static void report_failure(EdgOwnPicture *self, GFile *file, const GError *error)
{
    g_autofree char *name = file_display_name(file);
    g_autofree char *message =
        file == self->copy ? g_strdup(_("Your picture could not be read. Choose it again."))
        : error->domain == GDK_PIXBUF_ERROR
            ? g_strdup_printf(_("“%s” is not a picture, or is damaged"), name)
            : g_strdup_printf(_("Could not use “%s”: %s"), name, error->message);
    g_signal_emit(self, signals[MESSAGE], 0, message);
}

static void loaded(GObject *source, GAsyncResult *result, G_GNUC_UNUSED void *data)
{
    EdgOwnPicture *self = EDG_OWN_PICTURE(source);
    GFile *file = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkPixbuf) pixels = g_task_propagate_pointer(G_TASK(result), &error);

    if (g_task_get_cancellable(G_TASK(result)) != self->loading)
        return;
    g_clear_object(&self->loading);
    if (pixels == NULL) {
        if (file == self->copy)
            g_settings_set_string(preferences(), "tiles", TILES_NUMBERS);
        report_failure(self, file, error);
        return;
    }
    g_set_object(&self->pixels, pixels);
    if (file != self->copy)
        g_settings_set_string(preferences(), "tiles", TILES_OWN);
    g_signal_emit(self, signals[CHANGED], 0);
}

static void load(EdgOwnPicture *self, GFile *file)
{
    g_cancellable_cancel(self->loading);
    g_clear_object(&self->loading);
    self->loading = g_cancellable_new();

    g_autoptr(GTask) task = g_task_new(self, self->loading, loaded, NULL);
    g_task_set_task_data(task, g_object_ref(file), g_object_unref);
    g_task_run_in_thread(task, work);
}

void edg_own_picture_choose(EdgOwnPicture *self, GFile *file)
{
    load(self, file);
}

GdkPixbuf *edg_own_picture_pixels(EdgOwnPicture *self)
{
    if (self->pixels == NULL && self->loading == NULL)
        load(self, self->copy);
    return self->pixels;
}

gboolean edg_own_picture_exists(EdgOwnPicture *self)
{
    return self->pixels != NULL || g_file_query_exists(self->copy, NULL);
}

static void finalize(GObject *object)
{
    EdgOwnPicture *self = EDG_OWN_PICTURE(object);
    g_object_unref(self->copy);
    g_clear_object(&self->pixels);
    G_OBJECT_CLASS(edg_own_picture_parent_class)->finalize(object);
}

static void edg_own_picture_class_init(EdgOwnPictureClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    signals[CHANGED] = signal_new(class, "changed", G_TYPE_NONE);
    signals[MESSAGE] = signal_new(class, "message", G_TYPE_STRING);
}

static void edg_own_picture_init(EdgOwnPicture *self)
{
    self->copy = g_file_new_build_filename(g_get_user_data_dir(), "edagari", "picture.png", NULL);
}

EdgOwnPicture *edg_own_picture_get_default(void)
{
    static EdgOwnPicture *instance;
    if (instance == NULL)
        instance = g_object_new(EDG_TYPE_OWN_PICTURE, NULL);
    return instance;
}
