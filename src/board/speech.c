#include "board/speech.h"

#include <glib/gi18n.h>

static gboolean has_full_stop(const char *words)
{
    gunichar last = g_utf8_get_char(g_utf8_prev_char(words + strlen(words)));
    return g_utf8_strchr(".?!…。？！", -1, last) != NULL;
}

void speech_say(GString *speech, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    speech_take(speech, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void speech_take(GString *speech, char *taken)
{
    g_autofree char *words = taken;
    if (*words == '\0')
        return;
    g_autofree char *sentence =
        has_full_stop(words) ? g_strdup(words) : g_strdup_printf(C_("sentence", "%s."), words);
    if (speech->len > 0)
        g_string_append_printf(speech, C_("sentences", "%s %s"), "", sentence);
    else
        g_string_assign(speech, sentence);
}

void speech_list(GString *list, const char *format, ...)
{
    va_list arguments;
    if (list->len > 0)
        g_string_append(list, C_("spoken list", ", "));
    va_start(arguments, format);
    g_string_append_vprintf(list, format, arguments);
    va_end(arguments);
}

char *speech_latest_move(const Board *board, const Scene *scene)
{
    const Move *move = scene_last_move(scene);
    if (move == NULL)
        return NULL;
    g_autoptr(Position) before = scene_before_last_move(scene);
    return (board->describe_move != NULL ? board->describe_move
                                         : board->puzzle->describe_move)(before, *move);
}
