#include "puzzles/puzzle.h"

#include "puzzles/text-input.h"

#include <glib/gi18n.h>

#define MESSAGE_END 250L /* In characters. */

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

gboolean option_read_number(const PuzzleOption *option, const char *value, guint *number,
                            GError **error)
{
    if (value == NULL)
        return TRUE;
    g_autofree char *plain = text_input_normalise(value);
    guint64 read = 0;
    if (!g_ascii_string_to_unsigned(g_strstrip(plain), 10, option->minimum, option->maximum, &read,
                                    NULL))
        return puzzle_refuse(error, _("--%s takes a whole number from %u to %u, not “%s”"),
                             option->id, option->minimum, option->maximum, value);
    *number = (guint)read;
    return TRUE;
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
    for (guint i = 0; option->choices[i].id != NULL; i++) {
        if (g_ascii_strcasecmp(option->choices[i].id, plain) == 0) {
            *index = i;
            return TRUE;
        }
    }
    return puzzle_refuse(error, _("--%s takes %s, not “%s”"), option->id, option->syntax, value);
}

Position *puzzle_load_example(const Puzzle *puzzle, const Example *example)
{
    g_autoptr(GError) error = NULL;
    Position *position = puzzle->create(example->position, example->settings, &error);
    if (position == NULL)
        g_error("Example “%s” is broken: %s", example->name, error->message);
    return position;
}

char *position_format_state(const Position *position)
{
    const Puzzle *puzzle = position_puzzle(position);
    return (puzzle->format_state != NULL ? puzzle->format_state : puzzle->format)(position);
}

static void add_fitting(GPtrArray *list, const Strategy *const *strategies,
                        const Position *position)
{
    for (; strategies != NULL && *strategies != NULL; strategies++)
        if (strategy_applies(*strategies, position_problem(position)))
            g_ptr_array_add(list, (Strategy *)*strategies);
}

GPtrArray *position_strategies(const Position *position)
{
    GPtrArray *list = g_ptr_array_new();
    g_ptr_array_add(list, (Strategy *)position_puzzle(position)->automatic);
    add_fitting(list, generic_strategies(position_problem(position)), position);
    add_fitting(list, position_puzzle(position)->own_strategies, position);
    return list;
}

const Strategy *position_find_strategy(const Position *position, const char *id)
{
    g_autoptr(GPtrArray) strategies = position_strategies(position);
    for (guint i = 0; i < strategies->len; i++) {
        const Strategy *strategy = strategies->pdata[i];
        if (g_str_equal(strategy->id, id))
            return strategy;
    }
    return NULL;
}

const Heuristic *position_find_heuristic(const Position *position, const char *id)
{
    const Heuristic *const *heuristic = position_problem(position)->heuristics;
    for (; heuristic != NULL && *heuristic != NULL; heuristic++)
        if (g_str_equal((*heuristic)->id, id))
            return *heuristic;
    return NULL;
}

gboolean option_is_in_text(G_GNUC_UNUSED const Position *position)
{
    return TRUE;
}
