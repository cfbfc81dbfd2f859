#include "puzzle/text/literal-rows.h"

#include "puzzle/text/text-scan.h"

#include <glib/gi18n.h>

#define FEWEST_ROWS_OF_STRINGS 3

static gboolean append_scalar(const Literal *scalar, GString *text, GError **error)
{
    /* A plain reader would take these for a comment, and drop what follows. */
    if (scalar->kind == LITERAL_CALL || text_matches(LINE_COMMENT, scalar->text))
        return literal_refuse(scalar, error, _("“%s” cannot be part of a position"),
                              refusal_excerpt(scalar->text).text);
    if (scalar->kind == LITERAL_NUMBER && g_str_has_suffix(scalar->text, "."))
        g_string_append_len(text, scalar->text, (gssize)strlen(scalar->text) - 1);
    else
        g_string_append(text, text_matches("\\S", scalar->text) ? scalar->text : "_");
    return TRUE;
}

static gboolean is_container(const Literal *literal)
{
    return literal->kind == LITERAL_LIST || literal->kind == LITERAL_DICTIONARY;
}

/* Whether each item is a row of a square board, as in ["Q..", "..Q", "..."]. */
static gboolean is_square_of_strings(const Literal *list)
{
    for (guint i = 0; i < list->items->len; i++) {
        const Literal *item = literal_item(list, i);
        if (item->kind != LITERAL_STRING || g_utf8_strlen(item->text, -1) != list->items->len)
            return FALSE;
    }
    return list->items->len >= FEWEST_ROWS_OF_STRINGS;
}

static void append_key(const Literal *item, GString *text)
{
    if (item->key != NULL)
        g_string_append_printf(text, "%s: ", item->key->text);
}

/* A line break after several items is kept, since it may end a row of the board. */
static gboolean append_row(const Literal *list, GString *text, GError **error)
{
    const char *separator = is_square_of_strings(list) ? " / " : ",";
    for (guint i = 0; i < list->items->len; i++) {
        const Literal *item = literal_item(list, i);
        if (is_container(item))
            return literal_refuse(item, error, _("These brackets are nested too deeply"));
        if (i > 0)
            g_string_append(text, separator);
        if (i > 1 && item->line != literal_item(list, i - 1)->line &&
            literal_item(list, i - 1)->line == literal_item(list, i - 2)->line)
            g_string_append_c(text, '\n');
        append_key(item, text);
        if (!append_scalar(item, text, error))
            return FALSE;
    }
    return TRUE;
}

gboolean literal_append_rows(const Literal *literal, GString *text, GError **error)
{
    if (literal_is_scalar(literal))
        return append_scalar(literal, text, error);
    gboolean is_nested = FALSE;
    for (guint i = 0; i < literal->items->len; i++)
        is_nested |= is_container(literal_item(literal, i));
    if (!is_nested)
        return append_row(literal, text, error);

    for (guint i = 0; i < literal->items->len; i++) {
        const Literal *row = literal_item(literal, i);
        if (!is_container(row))
            return literal_refuse(row, error, _("“%s” stands outside the brackets"),
                                  refusal_excerpt(row->text).text);
        if (i > 0)
            g_string_append(text, row->key != NULL ? " " : " / ");
        append_key(row, text);
        if (!append_row(row, text, error))
            return FALSE;
    }
    if (literal->kind == LITERAL_LIST && literal->items->len == 1)
        g_string_append(text, " /");
    return TRUE;
}
