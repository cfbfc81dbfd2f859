#include "puzzles/file-output.h"

#include "puzzles/puzzle.h"

#include <glib/gi18n.h>

/* Not g_file_replace_contents(), which keeps the part that it wrote when the disk fills. */
gboolean file_output_write(GFile *file, const void *bytes, gsize length, GError **error)
{
    const char *path = g_file_peek_path(file);
    g_autoptr(GError) fault = NULL;
    if (path == NULL)
        return puzzle_refuse(error, _("Choose a folder on this computer"));
    return g_file_set_contents(path, bytes, (gssize)length, &fault) ||
           /* The rest of GLib's message is about its temporary file. */
           puzzle_refuse(error, "%s",
                         strrchr(fault->message, ':') != NULL
                             ? g_strchug(strrchr(fault->message, ':') + 1)
                             : fault->message);
}
