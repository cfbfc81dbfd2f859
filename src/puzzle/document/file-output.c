#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for realpath(). */
#include "puzzle/document/file-output.h"

#include "puzzle/puzzle.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define VERSION_KEY "edagari-version"

/* NULL if there is no such file. */
static char *version_of(GFile *file)
{
    g_autoptr(GFileInfo) info = g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, 0, NULL, NULL);
    return info != NULL ? g_strdup(g_file_info_get_etag(info)) : NULL;
}

void file_output_guard(GFile *file)
{
    g_object_set_data_full(G_OBJECT(file), VERSION_KEY, version_of(file), g_free);
}

static gboolean check_unchanged(GFile *file, GError **error)
{
    const char *known = g_object_get_data(G_OBJECT(file), VERSION_KEY);
    g_autofree char *present = known != NULL ? version_of(file) : NULL;
    return present == NULL || g_str_equal(present, known) ||
           puzzle_refuse(error, _("Another program has changed it. Use Save As to replace it."));
}

/* Not g_file_replace_contents(), which keeps the part that it wrote when the disk fills. */
gboolean file_output_write(GFile *file, const void *bytes, gsize length, GError **error)
{
    const char *path = g_file_peek_path(file);
    g_autoptr(GError) fault = NULL;
    if (path == NULL)
        return puzzle_refuse(error, _("Choose a folder on this computer"));
    if (!check_unchanged(file, error))
        return FALSE;

    /* A new file takes the old one's place, so it must respect its link and its permissions. */
    g_autofree char *linked = realpath(path, NULL);
    GStatBuf old = {.st_mode = 0666};
    if (linked != NULL && (g_stat(linked, &old) != 0 || g_access(linked, W_OK) != 0))
        return puzzle_refuse(error, "%s", g_strerror(errno));
    if (!g_file_set_contents_full(linked != NULL ? linked : path, bytes, (gssize)length,
                                  G_FILE_SET_CONTENTS_CONSISTENT, (int)(old.st_mode & 0777),
                                  &fault)) {
        /* The rest of GLib's message is about its temporary file. */
        char *cause = strrchr(fault->message, ':');
        return puzzle_refuse(error, "%s", cause != NULL ? g_strchug(cause + 1) : fault->message);
    }
    if (linked != NULL)
        g_chmod(linked, (int)(old.st_mode & 0777)); /* The umask has taken some of them. */
    return TRUE;
}
