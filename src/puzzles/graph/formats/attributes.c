#include "puzzles/graph/formats/attributes.h"

#include "puzzle/text/literal.h"
#include "puzzles/graph/formats/columns.h"

#include <glib/gi18n.h>

/* NumPy prints a number as np.float64(3.0). */
static const char *text_of(const Literal *value)
{
    gboolean wraps = value->kind == LITERAL_CALL && value->items->len == 1 &&
                     g_str_has_prefix(value->text, "np.");
    return wraps ? literal_item(value, 0)->text : value->text;
}

static gboolean add_cell(Row *row, const Literal *value, GPtrArray *titles, GStringChunk *strings,
                         GError **error)
{
    char *key = g_string_chunk_insert_const(strings, value->key->text);
    guint column = titles->len;
    if (!g_ptr_array_find(titles, key, &column))
        g_ptr_array_add(titles, key);
    if (titles->len > WIDEST_HEADER)
        return refuse_line(row->line, error, _("The edges have more than %u kinds of attribute"),
                           WIDEST_HEADER - 2);

    row->fields = g_renew(const char *, row->fields, titles->len);
    while (row->count <= column)
        row->fields[row->count++] = "";
    if (*row->fields[column] != '\0')
        return refuse_line(row->line, error, _("“%s” is given twice"), key);
    row->fields[column] = g_string_chunk_insert(strings, text_of(value));
    return TRUE;
}

static gboolean add_cells(Row *row, GPtrArray *titles, GStringChunk *strings, GError **error)
{
    g_autoptr(Literal) code = literal_read(row->attributes, NULL);
    const Literal *dictionary =
        code != NULL && code->items->len == 1 ? literal_item(code, 0) : NULL;
    if (row->count != 2 || dictionary == NULL || dictionary->kind != LITERAL_DICTIONARY)
        return refuse_line(row->line, error,
                           _("Expected two nodes and one dictionary, as in S A {'weight': 3}"));

    for (guint i = 0; i < dictionary->items->len; i++)
        if (!add_cell(row, literal_item(dictionary, i), titles, strings, error))
            return FALSE;
    return TRUE;
}

gboolean attributes_to_columns(Sheet *sheet, GError **error)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    guint first = G_MAXUINT;
    g_ptr_array_add(titles, g_string_chunk_insert(sheet->strings, "from"));
    g_ptr_array_add(titles, g_string_chunk_insert(sheet->strings, "to"));

    for (guint i = 0; i < sheet->rows->len; i++) {
        if (row_at(sheet, i)->attributes == NULL)
            continue;
        first = MIN(first, i);
        if (!add_cells(row_at(sheet, i), titles, sheet->strings, error))
            return FALSE;
    }
    if (first == G_MAXUINT)
        return TRUE;

    Row header = {row_at(sheet, first)->line,
                  "",
                  .count = titles->len,
                  .delimiter = ',',
                  .comment = "",
                  .attributes = ""};
    header.fields = (const char **)g_ptr_array_free(g_steal_pointer(&titles), FALSE);
    g_array_insert_val(sheet->rows, first, header);
    return TRUE;
}
