#include "puzzles/sliding/grid-text.h"

#include "puzzle/text/text-input.h"
#include "puzzle/text/text-pattern.h"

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

/* NULL if it is too long. */
static char *plain_text(const char *text, GError **error)
{
    g_autofree char *normal = text_input_normalise_short(text, error);
    if (normal == NULL)
        return NULL;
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
    g_autofree char *plain = plain_text(text, NULL);
    if (plain == NULL)
        return FALSE;
    g_auto(GStrv) sides = text_split("\\s*[xX×]\\s*", g_strstrip(plain));
    guint count = g_strv_length(sides);
    return (count == 1 || count == 2) && read_number(sides[0], width) &&
           read_number(sides[count - 1], height);
}

static char *replace(char *text, const char *pattern, const char *replacement)
{
    g_autofree char *old = text;
    g_autofree char *by_line = g_strconcat("(?m)", pattern, NULL);
    return text_replace(by_line, old, replacement);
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
    const GRegex *regex = text_pattern("\\A\\s*(\\d{1,3} ?[xX×] ?\\d{1,3}) *[:\\n]");
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    if (!g_regex_match(regex, text, 0, &match) || !g_match_info_fetch_pos(match, 0, NULL, &end))
        return text;
    if (text[end - 1] == '\n' && !text_matches("0|\\d[ ,;|\\t]+\\d", text + end))
        return text;
    g_autofree char *size = g_match_info_fetch(match, 1);
    text_read_size(size, &tidy->width, &tidy->height);
    return text + end;
}

gboolean text_tidy(const char *text, TidyText *tidy, GError **error)
{
    char *plain = plain_text(text, error);
    if (plain == NULL)
        return FALSE;
    g_autofree char *bare = strip_surroundings(plain);
    tidy->text = g_strdup(take_size(bare, tidy));
    return TRUE;
}

void tidy_text_clear(TidyText *tidy)
{
    g_clear_pointer(&tidy->text, g_free);
}
