#include "contract/input-checks.h"

#include "support/fixtures.h"

char *repeat_text(RepeatedText text, guint count)
{
    GString *result = g_string_new(text.before);
    for (guint i = 1; i <= count; i++) {
        for (const char *at = text.piece; *at != '\0'; at++) {
            if (*at == '@')
                g_string_append_printf(result, "%u", i);
            else
                g_string_append_c(result, *at);
        }
    }
    return g_string_free(g_string_append(result, text.after), FALSE);
}

void assert_input_accepted(const Puzzle *puzzle, const char *text, const char *settings)
{
    position_unref(position_of(puzzle, text, settings, NULL));
}

void assert_input_refused(const Puzzle *puzzle, const char *text, const char *settings,
                          const char *message)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(position_of(puzzle, text, settings, &error));
    assert_contains(error->message, message);
    g_assert_cmpint(g_utf8_strlen(error->message, -1), <, 600);
}
