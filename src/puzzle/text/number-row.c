#include "puzzle/text/number-row.h"

#include "puzzle/text/text-scan.h"

#include <glib/gi18n.h>

#define CELL_BREAKS ",;\t、"
/* A dash between two numbers is only a separator. */
#define PUNCTUATION "[\"'`|/“”‘’「」【】・]|(?<=[0-9])-(?=[0-9])|" NUMBER_SUFFIX
#define EMPTY_PLACE "(?i)^([_.?*x-]|none|null|nil)$"
#define LONE_SIZE "^([2-9]|[1-9][0-9])$"
#define ONLY_PAIRS "^\\s*+([0-9]++ ?, ?[0-9]++(\\s*+/\\s*+|\\s++|$)){2,}+$"
#define PACKED "^[0-9_.]{2,}$"

/* Adds each word of the line, with "_" for an empty cell between two others. */
static gboolean split_line(const char *line, gboolean is_last, GPtrArray *words, GError **error)
{
    g_autofree char *spaced = text_replace(PUNCTUATION, line, " ");
    g_auto(GStrv) cells = text_split("[" CELL_BREAKS "]", spaced);

    if (text_matches("^ *[" CELL_BREAKS "]|[" CELL_BREAKS "] *[" CELL_BREAKS "] *$", spaced) ||
        (is_last && text_matches("[0-9\"] *[" CELL_BREAKS "] *$", line)))
        return puzzle_refuse(error, _("Empty cells at the start or end of a line may or may not be "
                                      "places; write 0 for each empty place"));
    for (char **cell = cells; *cell != NULL; cell++) {
        g_auto(GStrv) parts = text_words(" ", *cell);
        if (*parts == NULL && cell[1] != NULL)
            g_ptr_array_add(words, g_strdup("_"));
        for (char **part = parts; *part != NULL; part++)
            g_ptr_array_add(words, g_strdup(*part));
    }
    return TRUE;
}

static void unpack(GPtrArray *words)
{
    g_autofree char *packed = g_ptr_array_steal_index(words, 0);
    for (const char *at = packed; *at != '\0'; at++)
        g_ptr_array_add(words, g_strndup(at, 1));
}

static gboolean read_word(const char *word, guint *number, GError **error)
{
    *number = 0;
    return text_matches(EMPTY_PLACE, word) || text_read_whole(word, 0, G_MAXUINT, number) ||
           puzzle_refuse(error, _("“%s” is not a whole number from 1 up, or 0 for an empty place"),
                         refusal_excerpt(word).text);
}

/* Course files give the row's length, or half of it for pairs, on a line of its own. */
static gboolean take_size(GPtrArray *words, guint per_size, GError **error)
{
    g_autofree char *word = g_ptr_array_steal_index(words, 0);
    guint size = 0;
    return read_word(word, &size, error) &&
           (size == words->len || per_size * (guint64)size == words->len ||
            puzzle_refuse(error, _("The first line gives a size of %u, but %u numbers follow"),
                          size, words->len));
}

gboolean number_row_read(const char *body, guint per_size, NumberRow *row, GError **error)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) lines = g_strsplit(body, "\n", -1);
    if (text_matches(ONLY_PAIRS, body))
        return puzzle_refuse(
            error,
            _("These look like pairs of coordinates; give one number for each place in turn, with 0 for none"));
    guint in_first_line = 0;
    for (char *const *line = lines; *line != NULL; line++) {
        if (!split_line(*line, line[1] == NULL, words, error))
            return FALSE;
        in_first_line = line == lines ? words->len : in_first_line;
    }
    if (in_first_line == 1 && words->len > g_strv_length(lines) &&
        !take_size(words, per_size, error))
        return FALSE;
    if (words->len == 1 && text_matches(LONE_SIZE, words->pdata[0]))
        return puzzle_refuse(
            error, _("“%s” alone is not a position; a size is set under Options, or with --size"),
            (char *)words->pdata[0]);
    if (words->len == 1 && text_matches(PACKED, words->pdata[0]))
        unpack(words);
    if (words->len == 0)
        return puzzle_refuse(error, _("There are no numbers here; write 0 for each empty place"));

    row->length = MIN(words->len, LONGEST_NUMBER_ROW);
    for (guint i = 0; i < row->length; i++)
        if (!read_word(words->pdata[i], &row->numbers[i], error))
            return FALSE;
    return words->len <= LONGEST_NUMBER_ROW ||
           puzzle_refuse(error, _("There are %u numbers here, and the most is %u"), words->len,
                         LONGEST_NUMBER_ROW);
}

void number_row_append_number(GString *text, guint number)
{
    if (number >= 10)
        number_row_append_number(text, number / 10);
    g_string_append_c(text, (char)('0' + number % 10));
}

char *number_row_format(const NumberRow *row)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < row->length; i++) {
        if (i > 0)
            g_string_append_c(text, ' ');
        number_row_append_number(text, row->numbers[i]);
    }
    return g_string_free(text, FALSE);
}
