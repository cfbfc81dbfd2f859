#include "puzzle/text/text-scan.h"
#include "puzzles/sliding/grid-scanner.h"

/* The number of an item in a list, as in "1. 413726580". */
#define ITEM_NUMBER "(?m)^ *\\d+[.)] +(?=[^.\\n]*$)(?!(\\d+\\s+){16})"

/* What a Japanese keyboard, a word processor or a drawn table puts for each plain character. */
static const Substitution lookalikes[] = {
    {"、", ','},  {"・", '/'},       {"。", '.'}, {"ー−‐–—", '-'}, {"「【", '['}, {"」】", ']'},
    {"│┃║", '|'}, {"\"'“”‘’`", ' '}, {0},
};

/* NULL if it is too long. */
static char *plain_text(const char *text, GError **error)
{
    g_autofree char *normal = text_input_normalise_short(text, error);
    return normal != NULL ? text_substitute(normal, lookalikes) : NULL;
}

gboolean grid_text_read_size(const char *text, guint *width, guint *height)
{
    g_autofree char *plain = plain_text(text, NULL);
    if (plain == NULL)
        return FALSE;
    g_auto(GStrv) sides = text_split("\\s*[xX×]\\s*", g_strstrip(plain));
    guint count = g_strv_length(sides);
    return (count == 1 || count == 2) && text_read_whole(sides[0], 0, LARGEST_NUMBER, width) &&
           text_read_whole(sides[count - 1], 0, LARGEST_NUMBER, height);
}

static void strip_surroundings(char **text, ReadReport *report)
{
    /* A "#" in a table's cell is the blank, not a comment. */
    text_rewrite(text, "(?m)\\| *# *(?=\\|)", "| _ ");
    /* Remove comments, but not a spreadsheet's error such as "#N/A" or "#REF!". */
    text_rewrite(text, "(?m)(#(?!N/A|[A-Z/0]+[!?])|//).*", "");
    g_autofree char *item = text_capture(ITEM_NUMBER, *text, 0);
    if (item != NULL)
        text_report_title(report, item);
    text_rewrite(text, ITEM_NUMBER, "");
    /* Remove the outer borders of a table. */
    text_rewrite(text, "(?m)^ *\\|(.*)\\| *$", "\\1");
}

/* Skips "3x3:" or a first line "3x3". But among digits with no spaces, "7x6" is a row. */
static const char *take_size(const char *text, guint *width, guint *height)
{
    g_autofree char *size = text_capture("\\A\\s*\\d{1,3} ?[xX×] ?\\d{1,3} *[:\\n]", text, 0);
    const char *rest = text + (size != NULL ? strlen(size) : 0);
    if (size == NULL || (rest[-1] == '\n' && !text_matches("0|\\d[ ,;|\\t]+\\d", rest)))
        return text;
    grid_text_read_size(g_strdelimit(size, ":", ' '), width, height);
    return rest;
}

char *grid_text_clean(const char *text, guint *width, guint *height, ReadReport *report,
                      GError **error)
{
    g_autofree char *plain = plain_text(text, error);
    if (plain == NULL)
        return NULL;
    strip_surroundings(&plain, report);
    return g_strdup(take_size(plain, width, height));
}
