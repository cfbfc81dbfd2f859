#include "puzzles/number-row.h"

#include "puzzles/puzzle.h"
#include "puzzles/text-input.h"

#include <glib/gi18n.h>
#include <string.h>

#define TEXT_LIMIT_KIB 16
#define QUOTED_CHARACTERS 20

#define COMMENT "(#|//).*"
#define NOTHING "^[\\s,;\"]*$"
/* A word that is not made of a puzzle's marks, on a line that assigns no list. */
#define TITLE                                                                                      \
    "(?i)^(?!.*[:=]\\W*[0-9]+\\W+[0-9]).*(?<!\\pL)(?!none|null|nil)(?=\\pL*[^\\PL%s])\\pL{2}"
#define ASSIGNMENT "^\\s*\\pL[\\pL_ ]*[:=]"
#define CELL_BREAKS ",;\t、"
/* A dash between two numbers only parts them, and a spreadsheet may add ".0". */
#define PUNCTUATION                                                                                \
    "[][(){}\"'`|/“”‘’「」【】・]|(?<=[0-9])-(?=[0-9])|(?<=[0-9])\\.0+(?![0-9.])|(?<=[0-9])[.。]\\s*$"
#define EMPTY_PLACE "(?i)^([_.?*x-]|none|null|nil)$"
#define LONE_SIZE "^([2-9]|[1-9][0-9])$"
#define ONLY_PAIRS "^[\\s[({]*+([0-9]++ ?, ?[0-9]++(\\s++|[])}][][(){},\\s]*+|$)){2,}+$"
#define PACKED "^[0-9_.]{2,}$"

static gboolean matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, 0, 0);
}

static char *replace(const char *pattern, const char *text, const char *by)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    return g_regex_replace_literal(regex, text, -1, 0, by, 0, NULL);
}

gboolean number_row_check_length(const char *text, GError **error)
{
    return strlen(text) <= (gsize)TEXT_LIMIT_KIB * 1024 ||
           puzzle_refuse(error, _("The text is longer than the limit of %u KiB for a position"),
                         TEXT_LIMIT_KIB);
}

GStrv number_row_lines(const char *text, const char *marks, GError **error)
{
    if (!number_row_check_length(text, error))
        return NULL;
    g_autofree char *plain = text_input_normalise(text);
    g_autofree char *bare = replace(COMMENT, plain, "");
    g_auto(GStrv) all = g_strsplit(bare, "\n", -1);
    g_autoptr(GRegex) nothing = g_regex_new(NOTHING, 0, 0, NULL);
    g_autofree char *title_pattern = g_strdup_printf(TITLE, marks);
    g_autoptr(GRegex) title = g_regex_new(title_pattern, 0, 0, NULL);
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    gboolean begun = FALSE;

    for (char **line = all; *line != NULL; line++) {
        if (g_regex_match(nothing, *line, 0, NULL))
            continue;
        /* A title is dropped only once something follows it. */
        if (!begun)
            g_ptr_array_set_size(lines, 0);
        begun = begun || !g_regex_match(title, *line, 0, NULL);
        g_ptr_array_add(lines, g_strdup(*line));
    }
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}

/* Each word of the line, with "_" for an empty cell between two others. */
static gboolean split_line(const char *line, gboolean is_last, GPtrArray *words, GError **error)
{
    g_autofree char *value = replace(ASSIGNMENT, line, "");
    g_autofree char *spaced = replace(PUNCTUATION, value, " ");
    g_auto(GStrv) cells = g_regex_split_simple("[" CELL_BREAKS "]", spaced, 0, 0);

    if (matches("^ *[" CELL_BREAKS "]|[" CELL_BREAKS "] *[" CELL_BREAKS "] *$", spaced) ||
        (is_last && matches("[0-9\"] *[" CELL_BREAKS "] *$", value)))
        return puzzle_refuse(error, _("Empty cells at the start or end of a line may or may not be "
                                      "places; write 0 for each empty place"));
    for (char **cell = cells; *cell != NULL; cell++) {
        g_auto(GStrv) parts = g_strsplit(g_strstrip(*cell), " ", -1);
        if (*parts == NULL && cell[1] != NULL)
            g_ptr_array_add(words, g_strdup("_"));
        for (char **part = parts; *part != NULL; part++)
            if (**part != '\0')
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
    guint64 read = 0;
    g_autofree char *quoted =
        g_utf8_substring(word, 0, MIN(QUOTED_CHARACTERS, g_utf8_strlen(word, -1)));
    if (!matches(EMPTY_PLACE, word) &&
        !g_ascii_string_to_unsigned(word, 10, 0, G_MAXUINT, &read, NULL))
        return puzzle_refuse(
            error, _("“%s” is not a whole number from 1 up, or 0 for an empty place"), quoted);
    *number = (guint)read;
    return TRUE;
}

/* Course files give the size on a line of its own: that of the row, or half of it for pairs. */
static gboolean take_size(GPtrArray *words, GError **error)
{
    g_autofree char *word = g_ptr_array_steal_index(words, 0);
    guint size = 0;
    return read_word(word, &size, error) &&
           (size == words->len || 2 * (guint64)size == words->len ||
            puzzle_refuse(error, _("The first line gives a size of %u, but %u numbers follow"),
                          size, words->len));
}

gboolean number_row_read(char *const *lines, NumberRow *row, GError **error)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *whole = g_strjoinv("\n", (char **)lines);
    if (matches(ONLY_PAIRS, whole))
        return puzzle_refuse(
            error,
            _("These look like pairs of coordinates; give one number for each place in turn, with 0 for none"));
    guint in_first_line = 0;
    for (char *const *line = lines; *line != NULL; line++) {
        if (!split_line(*line, line[1] == NULL, words, error))
            return FALSE;
        in_first_line = line == lines ? words->len : in_first_line;
    }
    if (in_first_line == 1 && words->len > g_strv_length((char **)lines) &&
        !take_size(words, error))
        return FALSE;
    if (words->len == 1 && matches(LONE_SIZE, words->pdata[0]))
        return puzzle_refuse(
            error, _("“%s” alone is not a position; a size is set under Options, or with --size"),
            (char *)words->pdata[0]);
    if (words->len == 1 && matches(PACKED, words->pdata[0]))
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

char *number_row_format(const NumberRow *row)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < row->length; i++)
        g_string_append_printf(text, "%s%u", i > 0 ? " " : "", row->numbers[i]);
    return g_string_free(text, FALSE);
}

gboolean check_given_size(guint size, guint given, GError **error)
{
    return given == 0 || given == size ||
           puzzle_refuse(error, _("The position is of size %u, but --size is %u"), size, given);
}
