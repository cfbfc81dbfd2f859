#include "puzzles/text-input.h"

#include "puzzles/puzzle.h"
#include "search/memory-budget.h"

#include <glib/gi18n.h>

#define QUICK_TEXT 8192
#define PIECE_BYTES 256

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

static char *visible_text(const char *text)
{
    GString *plain = g_string_new(NULL);
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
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

/* No character joins the one before it if it is ASCII. A longer run of others is no one word. */
static const char *end_of_piece(const char *piece)
{
    const char *end = piece + strnlen(piece, PIECE_BYTES);
    while ((guchar)*end > 0x7f && end - piece < 4L * PIECE_BYTES)
        end++;
    return *end != '\0' ? g_utf8_find_prev_char(piece, end + 1) : end;
}

/* Piece by piece, as GLib takes quadratic time over accents. */
char *text_input_normalise(const char *text)
{
    g_autofree char *visible = visible_text(text);
    GString *plain = g_string_new(NULL);
    for (const char *piece = visible, *end; *piece != '\0'; piece = end) {
        end = end_of_piece(piece);
        g_autofree char *normal = g_utf8_normalize(piece, end - piece, G_NORMALIZE_NFKC);
        g_string_append(plain, normal);
    }
    return g_string_free(plain, FALSE);
}

char *text_input_normalise_short(const char *text, GError **error)
{
    g_autofree char *plain = strlen(text) <= SHORT_TEXT_LIMIT ? text_input_normalise(text) : NULL;
    if (plain != NULL && strlen(plain) <= SHORT_TEXT_LIMIT)
        return g_steal_pointer(&plain);
    puzzle_refuse(error, _("The text is longer than the limit of %u KiB for a position"),
                  (guint)(SHORT_TEXT_LIMIT / 1024));
    return NULL;
}

gboolean text_input_check_long(const char *text, GError **error)
{
    return strlen(text) <= POSITION_FILE_LIMIT ||
           puzzle_refuse(error, _("The text is longer than the limit of 1 MiB"));
}

gboolean text_input_is_long(const char *text)
{
    return strlen(text) > QUICK_TEXT;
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
