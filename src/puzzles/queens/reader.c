#include "puzzles/queens/reader.h"

#include "puzzle/puzzle.h"
#include "puzzle/text/text-pattern.h"

#include <glib/gi18n.h>
#include <string.h>

#define QUEEN_MARKS "Qq1Xx*♛♕"
#define EMPTY_MARKS ".0_-Oo·□"
#define SPACING " \t,;|[](){}\"'"

static gboolean is_among(const char *set, const char *at)
{
    return g_utf8_strchr(set, -1, g_utf8_get_char(at)) != NULL;
}

/* The squares of a line, as "Q" and "."; NULL if it holds anything else. */
static char *squares_of(const char *line)
{
    g_autoptr(GString) squares = g_string_new(NULL);
    for (const char *at = line; *at != '\0'; at = g_utf8_next_char(at)) {
        if (is_among(QUEEN_MARKS, at) || is_among(EMPTY_MARKS, at))
            g_string_append_c(squares, is_among(QUEEN_MARKS, at) ? 'Q' : '.');
        else if (!is_among(SPACING, at))
            return NULL;
    }
    return g_strdup(squares->str);
}

/* NULL unless the lines are a picture. Rows may also be parted by "/", or follow one another in a
 * nested list. */
static GPtrArray *rows_of_picture(char *const *lines)
{
    g_autofree char *whole = g_strjoinv("\n", (char **)lines);
    g_auto(GStrv) parts = text_split("[\\n/\\]]|\"\\s*,\\s*\"(?=[^\"]{2})", whole);
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_free);
    gsize widest = 0;

    for (char **part = parts; *part != NULL; part++) {
        g_autofree char *squares = squares_of(*part);
        if (squares == NULL)
            return NULL;
        widest = MAX(widest, strlen(squares));
        if (*squares != '\0')
            g_ptr_array_add(rows, g_steal_pointer(&squares));
    }
    return (rows->len > 1 && widest > 1) || strpbrk(whole, "Qq") != NULL ? g_steal_pointer(&rows)
                                                                         : NULL;
}

static gboolean read_picture(const GPtrArray *rows, NumberRow *columns, GError **error)
{
    if (rows->len > LONGEST_NUMBER_ROW)
        return puzzle_refuse(error, _("This board has %u rows, and the most is %u"), rows->len,
                             LONGEST_NUMBER_ROW);
    columns->length = rows->len;
    for (guint row = 0; row < rows->len; row++) {
        const char *squares = rows->pdata[row], *queen = strchr(squares, 'Q');
        if (strlen(squares) != rows->len)
            return puzzle_refuse(error,
                                 _("A board must be square; rows: %u, but squares in row %u: %u"),
                                 rows->len, row + 1, (guint)strlen(squares));
        if (queen != strrchr(squares, 'Q'))
            return puzzle_refuse(
                error, _("Row %u has more than one queen; a row holds one at most"), row + 1);
        columns->numbers[row] = queen != NULL ? (guint)(queen - squares) + 1 : 0;
    }
    return TRUE;
}

gboolean queens_read_columns(const char *text, NumberRow *columns, GError **error)
{
    g_auto(GStrv) lines = number_row_lines(text, "qxo", error);
    if (lines == NULL)
        return FALSE;
    g_autoptr(GPtrArray) picture = rows_of_picture(lines);
    if (picture != NULL)
        return read_picture(picture, columns, error);
    if (!number_row_read(lines, columns, error))
        return FALSE;

    for (guint row = 0; row < columns->length; row++)
        if (columns->numbers[row] > columns->length)
            return puzzle_refuse(
                error,
                _("Row %u has column %u, but these numbers make a %u×%u board; give "
                  "one for each row, with 0 for none"),
                row + 1, columns->numbers[row], columns->length, columns->length);
    return TRUE;
}
