#include "puzzle/refusal.h"

/* In characters. */
#define MESSAGE_END 250L

G_DEFINE_QUARK(edagari_puzzle_error, puzzle_error)

/* Shortens a message that quotes so much of the user's text that it would not fit a label. */
static char *without_long_middle(const char *message)
{
    glong length = g_utf8_strlen(message, -1);
    if (length <= 2 * MESSAGE_END)
        return g_strdup(message);
    g_autofree char *head = g_utf8_substring(message, 0, MESSAGE_END);
    return g_strconcat(head, "…", g_utf8_offset_to_pointer(message, length - MESSAGE_END), NULL);
}

gboolean puzzle_refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *whole = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *message = without_long_middle(whole);
    g_set_error_literal(error, PUZZLE_ERROR, PUZZLE_ERROR_INPUT, message);
    return FALSE;
}

gboolean refusal_prefix(GError **error, const char *prefix)
{
    g_prefix_error_literal(error, prefix);
    return FALSE;
}

Excerpt refusal_excerpt_up_to(const char *text, gsize characters)
{
    Excerpt excerpt;
    g_utf8_strncpy(excerpt.text, text, MIN(characters, LONGEST_EXCERPT));
    if (!g_str_equal(excerpt.text, text))
        g_strlcat(excerpt.text, "…", sizeof excerpt.text);
    return excerpt;
}

Excerpt refusal_excerpt(const char *text)
{
    return refusal_excerpt_up_to(text, LONGEST_EXCERPT);
}
