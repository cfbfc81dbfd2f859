#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for realpath(). */
#include "puzzle/document/file-output.h"

#include "puzzle/refusal.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* GIO overwrites a file in place if it has hard links or another owner. A trial copy beside it
 * shows first that there is room. */
static gboolean check_room(const char *path, const void *bytes, gsize length, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *trial = g_strdup_printf("%s/.edagari-%08x", folder, g_random_int());
    gboolean written = g_file_set_contents_full(trial, bytes, (gssize)length,
                                                G_FILE_SET_CONTENTS_NONE, 0600, error);
    g_remove(trial);
    return written;
}

static gboolean replace(GFile *file, const void *bytes, gsize length, char **etag, GError **error)
{
    /* Opening a FIFO only for writing would wait for a reader before GIO could refuse it. */
    g_autoptr(GFileIOStream) stream =
        g_file_replace_readwrite(file, *etag, FALSE, G_FILE_CREATE_NONE, NULL, error);
    g_autoptr(GCancellable) failed = g_cancellable_new();
    if (stream == NULL)
        return FALSE;
    GOutputStream *output = g_io_stream_get_output_stream(G_IO_STREAM(stream));
    /* A cancelled close keeps the old file, which g_file_replace_contents() would not do. */
    if (!g_output_stream_write_all(output, bytes, length, NULL, NULL, error)) {
        g_cancellable_cancel(failed);
        g_io_stream_close(G_IO_STREAM(stream), failed, NULL);
        return FALSE;
    }
    if (!g_io_stream_close(G_IO_STREAM(stream), NULL, error))
        return FALSE;
    g_free(*etag);
    *etag = g_file_io_stream_get_etag(stream);
    return TRUE;
}

static gboolean write_file(GFile *file, const void *bytes, gsize length, char **etag,
                           GCancellable *cancellable, GError **error)
{
    const char *path = g_file_peek_path(file);
    if (path == NULL)
        return puzzle_refuse(error, _("Choose a folder on this computer"));
    /* GIO replaces a file atomically only if it is not named through a symbolic link. */
    g_autofree char *real_path = realpath(path, NULL);
    g_autoptr(GFile) target = g_file_new_for_path(real_path != NULL ? real_path : path);
    g_autoptr(GError) fault = NULL;

    if (check_room(g_file_peek_path(target), bytes, length, &fault) &&
        !g_cancellable_set_error_if_cancelled(cancellable, &fault) &&
        replace(target, bytes, length, etag, &fault))
        return TRUE;
    if (g_error_matches(fault, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
        return puzzle_refuse(error,
                             _("Another program has changed it. Use Save As to replace it."));
    /* The rest of GLib's message names a temporary file. */
    char *cause = strrchr(fault->message, ':');
    return puzzle_refuse(error, "%s", cause != NULL ? g_strchug(cause + 1) : fault->message);
}

gboolean file_output_check(GFile *file, GError **error)
{
    const char *path = g_file_peek_path(file);
    g_autofree char *real_path = realpath(path, NULL);
    if (real_path == NULL && errno != ENOENT)
        return puzzle_refuse(error, "%s", g_strerror(errno));
    if (real_path != NULL && !g_file_test(real_path, G_FILE_TEST_IS_REGULAR))
        return puzzle_refuse(error, _("It is not an ordinary file"));
    g_autofree char *folder = g_path_get_dirname(real_path != NULL ? real_path : path);
    if (g_access(folder, W_OK) != 0 || (real_path != NULL && g_access(real_path, W_OK) != 0))
        return puzzle_refuse(error, "%s", g_strerror(errno));
    return TRUE;
}

gboolean file_output_replace(GFile *file, const void *bytes, gsize length, char **etag,
                             GError **error)
{
    return write_file(file, bytes, length, etag, NULL, error);
}

gboolean file_output_write_bytes(GFile *file, GBytes *bytes, GCancellable *cancellable,
                                 GError **error)
{
    g_autofree char *etag = NULL;
    return write_file(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &etag,
                      cancellable, error);
}

gboolean file_output_write(GFile *file, const void *bytes, gsize length, GError **error)
{
    g_autofree char *etag = NULL;
    return file_output_replace(file, bytes, length, &etag, error);
}
