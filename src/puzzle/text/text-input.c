#include "puzzle/text/text-input.h"

#include "puzzle/refusal.h"

#include <glib/gi18n.h>

#define QUICK_TEXT 8192
#define PIECE_BYTES 256

/* Copies a run of characters that need no change, and returns its end. */
static const char *copy_plain_ascii(const char *text, GString *plain)
{
    const char *end = text;
    while ((*end >= ' ' && *end <= '~') || *end == '\t' || *end == '\n')
        end++;
    g_string_append_len(plain, text, end - text);
    return end;
}

static char *visible_text(const char *text)
{
    GString *plain = g_string_new(NULL);
    for (const char *at = copy_plain_ascii(text, plain); *at != '\0';
         at = copy_plain_ascii(g_utf8_next_char(at), plain)) {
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

/* Cuts before an ASCII character if one is near, since it never combines with the one before. */
static const char *end_of_piece(const char *piece)
{
    const char *end = piece + strnlen(piece, PIECE_BYTES);
    while ((guchar)*end > 0x7f && end - piece < 4L * PIECE_BYTES)
        end++;
    return *end != '\0' ? g_utf8_find_prev_char(piece, end + 1) : end;
}

/* This works in short pieces, because GLib takes quadratic time over combining accents. */
char *text_input_normalise(const char *text)
{
    g_autofree char *visible = visible_text(text);
    if (g_str_is_ascii(visible))
        return g_steal_pointer(&visible);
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
