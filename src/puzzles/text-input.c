#include "puzzles/text-input.h"

#include "puzzles/puzzle.h"
#include "search/memory-budget.h"

#include <glib/gi18n.h>

GBytes *text_input_read(GInputStream *stream, gsize limit, GCancellable *cancellable,
                        GError **error)
{
    g_autofree char *bytes = g_malloc(limit + 1);
    gsize length = 0;
    if (!g_input_stream_read_all(stream, bytes, limit + 1, &length, cancellable, error))
        return NULL;
    if (length > limit) {
        puzzle_refuse(error, _("The file is larger than the limit of %u MiB"),
                      (guint)(limit / MEBIBYTE));
        return NULL;
    }
    return g_bytes_new_take(g_steal_pointer(&bytes), length);
}

char *text_input_decode(const char *bytes, gsize length, GError **error)
{
    if (g_utf8_validate_len(bytes, length, NULL))
        return g_strndup(length > 0 ? bytes : "", length);
    puzzle_refuse(error, _("This is not UTF-8 text; save it as plain text in UTF-8"));
    return NULL;
}

char *text_input_normalise(const char *text)
{
    g_autofree char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    GString *plain = g_string_new(NULL);
    for (const char *at = normal; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        GUnicodeType type = g_unichar_type(character);
        if (character == '\r' && at[1] == '\n')
            continue;
        if (character == '\r' || character == '\n' || type == G_UNICODE_LINE_SEPARATOR)
            g_string_append_c(plain, '\n');
        else if (g_unichar_isspace(character))
            g_string_append_c(plain, character == '\t' ? '\t' : ' ');
        else if (type != G_UNICODE_FORMAT && type != G_UNICODE_CONTROL)
            g_string_append_unichar(plain, character);
    }
    return g_string_free(plain, FALSE);
}

char *text_input_read_position(GInputStream *stream, GCancellable *cancellable, GError **error)
{
    g_autoptr(GBytes) bytes = text_input_read(stream, POSITION_FILE_LIMIT, cancellable, error);
    if (bytes == NULL)
        return NULL;
    return text_input_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

char *text_input_read_file(GFile *file, GCancellable *cancellable, GError **error)
{
    g_autoptr(GInputStream) stream = G_INPUT_STREAM(g_file_read(file, cancellable, error));
    return stream != NULL ? text_input_read_position(stream, cancellable, error) : NULL;
}
