#include "puzzle/text/text-scan.h"
#include "puzzles/queens/rules.h"

#include <glib/gi18n.h>
#include <string.h>

static const Substitution square_marks[] = {
    {"Qq1Xx*♛♕", 'Q'}, {".0_-Oo·□", '.'}, {" \t,;|[](){}\"'", 0}, {0}};

/* Returns NULL unless the text is a picture. Rows may also be separated by "/" or be nested
 * lists. */
static GPtrArray *rows_of_picture(const char *body)
{
    g_auto(GStrv) parts = text_split("[\\n/\\]]|\"\\s*,\\s*\"(?=[^\"]{2})", body);
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_free);
    gsize widest = 0;

    for (char **part = parts; *part != NULL; part++) {
        g_autofree char *squares = text_substitute(*part, square_marks);
        if (squares[strspn(squares, "Q.")] != '\0')
            return NULL;
        widest = MAX(widest, strlen(squares));
        if (*squares != '\0')
            g_ptr_array_add(rows, g_steal_pointer(&squares));
    }
    return (rows->len > 1 && widest > 1) || strpbrk(body, "Qq") != NULL ? g_steal_pointer(&rows)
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
    g_autofree char *body = text_body(text, "qxo", NULL, error);
    if (body == NULL)
        return FALSE;
    g_autoptr(GPtrArray) picture = rows_of_picture(body);
    if (picture != NULL)
        return read_picture(picture, columns, error);
    if (!number_row_read(body, columns, error))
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
