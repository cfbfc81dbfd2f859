#include "puzzle/document/file-input.h"

#include "puzzle/refusal.h"
#include "puzzle/registry.h"
#include "search/store/memory-budget.h"

#include <glib/gi18n.h>

static gboolean check_size(gsize length, gsize limit, GError **error)
{
    return length <= limit || puzzle_refuse(error, _("The file is larger than the limit of %u MiB"),
                                            (guint)(limit / MEBIBYTE));
}

gboolean file_input_check_size(const char *text, gsize limit, GError **error)
{
    return check_size(strlen(text), limit, error);
}

GBytes *file_input_read(GInputStream *stream, gsize limit, GCancellable *cancellable,
                        GError **error)
{
    g_autofree char *bytes = g_malloc(limit + 1);
    gsize length = 0;
    if (!g_input_stream_read_all(stream, bytes, limit + 1, &length, cancellable, error) ||
        !check_size(length, limit, error))
        return NULL;
    return g_bytes_new_take(g_steal_pointer(&bytes), length);
}

char *file_input_decode(const char *bytes, gsize length, GError **error)
{
    if (g_utf8_validate_len(bytes, length, NULL))
        return g_strndup(length > 0 ? bytes : "", length);
    puzzle_refuse(error,
                  _("This is not UTF-8 text. Save it as UTF-8; in Excel, choose “CSV UTF-8”"));
    return NULL;
}

static gsize largest_file_limit(void)
{
    gsize limit = 0;
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        limit = MAX(limit, puzzle_file_limit(entry->puzzle));
    return limit;
}

char *file_input_read_position(GInputStream *stream, const Puzzle *puzzle,
                               GCancellable *cancellable, GError **error)
{
    gsize limit = puzzle != NULL ? puzzle_file_limit(puzzle) : largest_file_limit();
    g_autoptr(GBytes) bytes = file_input_read(stream, limit, cancellable, error);
    if (bytes == NULL)
        return NULL;
    return file_input_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

char *file_input_read_file(GFile *file, GCancellable *cancellable, GError **error)
{
    g_autoptr(GInputStream) stream = G_INPUT_STREAM(g_file_read(file, cancellable, error));
    return stream != NULL ? file_input_read_position(stream, NULL, cancellable, error) : NULL;
}
