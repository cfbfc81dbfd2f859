#include "puzzle/refusal.h"

/* In characters. */
#define MESSAGE_END 250L
#define LONGEST_EXCERPT 24

G_DEFINE_QUARK(edagari_puzzle_error, puzzle_error)

/* A message may quote any amount of the user's text, and is shown in a label. */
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

char *refusal_excerpt(const char *text)
{
    if (g_utf8_strlen(text, -1) <= LONGEST_EXCERPT)
        return g_strdup(text);
    g_autofree char *start = g_utf8_substring(text, 0, LONGEST_EXCERPT);
    return g_strconcat(start, "…", NULL);
}
