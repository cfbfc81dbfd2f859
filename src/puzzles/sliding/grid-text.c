#include "puzzles/sliding/grid-text.h"

#include "puzzles/puzzle.h"
#include "puzzles/text-input.h"

#include <glib/gi18n.h>
#include <string.h>

/* It is read on the main thread, and the worst text takes quadratic time. */
#define TEXT_LIMIT_KIB 16

/* What a Japanese keyboard, a word processor or a drawn table puts for each plain character. */
static const struct {
    const char *fancy;
    char plain;
} lookalikes[] = {
    {"、", ','},   {"・", '/'},   {"。", '.'},  {"ー−‐–—", '-'},
    {"「【", '['}, {"」】", ']'}, {"│┃║", '|'}, {"\"'“”‘’`", ' '},
};

static gunichar plain_character(gunichar character)
{
    for (gsize i = 0; i < G_N_ELEMENTS(lookalikes); i++)
        if (g_utf8_strchr(lookalikes[i].fancy, -1, character) != NULL)
            return (gunichar)lookalikes[i].plain;
    return character;
}

static char *plain_text(const char *text)
{
    g_autofree char *normal = text_input_normalise(text);
    GString *plain = g_string_new(NULL);
    for (const char *at = normal; *at != '\0'; at = g_utf8_next_char(at))
        g_string_append_unichar(plain, plain_character(g_utf8_get_char(at)));
    return g_string_free(plain, FALSE);
}

static gboolean read_number(const char *text, guint *number)
{
    guint64 value = 0;
    gboolean valid = g_ascii_string_to_unsigned(text, 10, 0, LARGEST_NUMBER, &value, NULL);
    *number = (guint)value;
    return valid;
}

gboolean text_read_size(const char *text, guint *width, guint *height)
{
    g_autofree char *plain = plain_text(text);
    g_auto(GStrv) sides = g_regex_split_simple("\\s*[xX×]\\s*", g_strstrip(plain), 0, 0);
    guint count = g_strv_length(sides);
    return (count == 1 || count == 2) && read_number(sides[0], width) &&
           read_number(sides[count - 1], height);
}

static char *replace(char *text, const char *pattern, const char *replacement)
{
    g_autofree char *old = text;
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace(regex, old, -1, 0, replacement, 0, NULL);
}

static char *strip_surroundings(char *text)
{
    /* A "#" in a ruled table is the blank, not a comment. */
    text = replace(text, "\\| *# *(?=\\|)", "| _ ");
    /* Nor is a spreadsheet's error, such as "#N/A" or "#REF!". */
    text = replace(text, "(#(?!N/A|[A-Z/0]+[!?])|//).*", "");
    /* The number of an item in a list, and NumPy's note of a type. */
    text = replace(text, "^ *\\d+[.)] +(?=[^.\\n]*$)(?!(\\d+\\s+){16})|, *dtype=[\\w.]+", "");
    /* Labels: "Moves: 27" is a remark, and "start = …" or "Start: …" leads to the tiles. */
    text = replace(text, "^(?=[^=:\\n]*\\p{L}{2})[^=:\\n]*[=:][ \\t,;]*\\d{1,3}[ \\t,;]*$", "");
    text = replace(
        text, "^(?![ \\t]*\\d+[xX×]\\d+ *:)(?=[^=:\\n]*\\p{L})[^=:\\n]*[=:](?!\\d\\d\\b:)", "");
    /* Calls, as in "np.array([…])". */
    text = replace(text, "(?<![\\w.])[A-Za-z][\\w.]*+\\(", "(");
    /* The outer rules of a table. */
    return replace(text, "^ *\\|(.*)\\| *$", "\\1");
}

/* Takes off "3x3:" or a first line "3x3". Among digits written together, "7x6" is a row. */
static const char *take_size(const char *text, TidyText *tidy)
{
    g_autoptr(GRegex) regex = g_regex_new("\\A\\s*(\\d{1,3} ?[xX×] ?\\d{1,3}) *[:\\n]", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    if (!g_regex_match(regex, text, 0, &match) || !g_match_info_fetch_pos(match, 0, NULL, &end))
        return text;
    if (text[end - 1] == '\n' && !g_regex_match_simple("0|\\d[ ,;|\\t]+\\d", text + end, 0, 0))
        return text;
    g_autofree char *size = g_match_info_fetch(match, 1);
    text_read_size(size, &tidy->width, &tidy->height);
    return text + end;
}

gboolean text_tidy(const char *text, TidyText *tidy, GError **error)
{
    if (strlen(text) > (gsize)TEXT_LIMIT_KIB * 1024)
        return puzzle_refuse(error, _("The text is longer than the limit of %u KiB for a position"),
                             TEXT_LIMIT_KIB);
    g_autofree char *bare = strip_surroundings(plain_text(text));
    tidy->text = g_strdup(take_size(bare, tidy));
    return TRUE;
}

void tidy_text_clear(TidyText *tidy)
{
    g_clear_pointer(&tidy->text, g_free);
}
