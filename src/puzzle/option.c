#include "puzzle/option.h"
#include "puzzle/puzzle.h"
#include "puzzle/text/text-scan.h"

#include <glib/gi18n.h>

const char *settings_lookup(const Setting *settings, const char *id)
{
    for (; settings != NULL && settings->id != NULL; settings++)
        if (g_str_equal(settings->id, id))
            return settings->value;
    return NULL;
}

static void clear_setting(void *setting)
{
    g_free((char *)((Setting *)setting)->value);
}

GArray *settings_new(void)
{
    GArray *settings = g_array_new(TRUE, TRUE, sizeof(Setting));
    g_array_set_clear_func(settings, clear_setting);
    return settings;
}

void settings_add(GArray *settings, const char *id, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Setting setting = {id, g_strdup_vprintf(format, arguments)};
    va_end(arguments);
    g_array_append_val(settings, setting);
}

const PuzzleOption *puzzle_find_option(const Puzzle *puzzle, const char *id)
{
    for (const PuzzleOption *option = puzzle->options; option->id != NULL; option++)
        if (g_str_equal(option->id, id))
            return option;
    return NULL;
}

guint option_find_choice(const OptionChoice *choices, const char *id)
{
    guint index = 0;
    while (choices[index].id != NULL && g_ascii_strcasecmp(choices[index].id, id) != 0)
        index++;
    return index;
}

gboolean option_read_number(const PuzzleOption *option, const char *value, guint *number,
                            GError **error)
{
    if (value == NULL)
        return TRUE;
    g_autofree char *plain = text_input_normalise(value);
    return text_read_whole(g_strstrip(plain), option->minimum, option->maximum, number) ||
           puzzle_refuse(error, _("--%s takes a whole number from %u to %u, not “%s”"), option->id,
                         option->minimum, option->maximum, value);
}

gboolean option_read_count(const char *id, const char *value, guint64 most, guint64 *count,
                           GError **error)
{
    g_autofree char *plain = value != NULL ? g_strstrip(text_input_normalise(value)) : NULL;
    return value == NULL || g_ascii_string_to_unsigned(plain, 10, 1, most, count, NULL) ||
           puzzle_refuse(error, _("--%s takes a whole number from 1 up, not “%s”"), id, value);
}

gboolean option_read_choice(const PuzzleOption *option, const char *value, guint *index,
                            GError **error)
{
    if (value == NULL)
        return TRUE;
    g_autofree char *plain = g_strstrip(text_input_normalise(value));
    guint found = option_find_choice(option->choices, plain);
    if (option->choices[found].id == NULL)
        return puzzle_refuse(error, _("--%s takes %s, not “%s”"), option->id, option->syntax,
                             value);
    *index = found;
    return TRUE;
}

gboolean option_read(const PuzzleOption *option, const char *value, guint *number, GError **error)
{
    return option->kind == OPTION_CHOICE ? option_read_choice(option, value, number, error)
                                         : option_read_number(option, value, number, error);
}

gboolean option_read_setting(const PuzzleOption *option, const Setting *settings, guint *number,
                             GError **error)
{
    return option_read(option, settings_lookup(settings, option->id), number, error);
}

char *option_format(const PuzzleOption *option, guint number)
{
    return option->kind == OPTION_CHOICE ? g_strdup(option->choices[number].id)
                                         : g_strdup_printf("%u", number);
}

gboolean option_check_size(guint size, guint given, GError **error)
{
    return given == 0 || given == size ||
           puzzle_refuse(error, _("The position is of size %u, but --size is %u"), size, given);
}

gboolean option_is_in_text(G_GNUC_UNUSED const Position *position)
{
    return TRUE;
}
