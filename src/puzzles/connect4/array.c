#include "puzzles/connect4/array.h"

#include "puzzle/text/literal.h"
#include "puzzle/text/text-scan.h"
#include "puzzles/connect4/picture.h"

#include <glib/gi18n.h>

#define NOTHING "(?i)^( *|none|null|nil)$"
#define BOARD_AS_TEXT "^(?![12]*$)[-RrYyXxOo0-2._* ]{7}$"

/* NumPy prints 1 as "1.", and a spreadsheet as "1.0". */
static char *plain_text(const Literal *scalar)
{
    return scalar->kind == LITERAL_NUMBER ? text_replace("\\.0*$", scalar->text, "")
                                          : g_strdup(scalar->text);
}

/* Gives a picture's character for a cell, with "N" for −1 and "?" for anything unknown. */
static char cell_of(const Literal *item)
{
    g_autofree char *text = plain_text(item);
    if (!literal_is_scalar(item))
        return '?';
    if (text_matches(NOTHING, text))
        return '.';
    if (text_matches("(?i)^(red|yellow|[-ryxo0-2._*])$", text))
        return *text;
    return g_str_equal(text, "-1") ? 'N' : '?';
}

static char *row_of(const Literal *row)
{
    if (literal_is_scalar(row))
        return g_strdelimit(g_strdup(row->text), " ", '.');
    GString *cells = g_string_new(NULL);
    for (guint i = 0; i < row->items->len; i++)
        g_string_append_c(cells, row->kind == LITERAL_LIST ? cell_of(literal_item(row, i)) : '?');
    return g_string_free(cells, FALSE);
}

static gboolean is_row(const Literal *item)
{
    return !literal_is_scalar(item) ||
           (item->kind == LITERAL_STRING && text_matches(BOARD_AS_TEXT, item->text));
}

/* One line for each row. Gives NULL for a flat list of numbers that is short enough to be moves
 * in the first two columns. */
static char *picture_of(const Literal *list)
{
    GString *picture = g_string_new(NULL);
    if (list->items->len > 0 && is_row(literal_item(list, 0))) {
        for (guint i = 0; i < list->items->len; i++) {
            g_autofree char *row = row_of(literal_item(list, i));
            g_string_append_printf(picture, "%s%s", i > 0 ? "\n" : "", row);
        }
        return g_string_free(picture, FALSE);
    }
    g_autofree char *cells = row_of(list);
    for (guint i = 0; cells[i] != '\0'; i++)
        g_string_append_printf(picture, "%s%c", i > 0 && i % FOUR_COLUMNS == 0 ? "\n" : "",
                               cells[i]);
    gboolean is_picture = strchr(cells, '?') == NULL && (strlen(cells) >= (gsize)3 * FOUR_COLUMNS ||
                                                         strpbrk(cells, "RrYyXxOo") != NULL);
    return g_string_free(picture, !is_picture);
}

static gboolean read_picture(char *picture, Rack *rack, ReadReport *report, GError **error)
{
    gboolean is_signed = strchr(picture, 'N') != NULL;
    if (is_signed && strchr(picture, '2') != NULL)
        return puzzle_refuse(error, _("The picture has both −1 and 2; write just one for Yellow"));
    if (strchr(picture, '0') != NULL && strchr(picture, '.') != NULL)
        return puzzle_refuse(
            error, _("A 0 could be a disc or an empty cell here; write R, Y, or a dot for each"));
    g_auto(GStrv) rows = g_strsplit(g_strdelimit(picture, "N", '2'), "\n", -1);
    if (!picture_read(rows, rack, report, error))
        return FALSE;
    if (is_signed)
        read_report_summarise(report, _("%d is Red and %d is Yellow; the top row is first"), 1, -1);
    return TRUE;
}

static gboolean is_list(const Literal *literal)
{
    return literal->kind == LITERAL_LIST;
}

gboolean array_is_code(const char *text)
{
    g_autoptr(Literal) statements = literal_read(text, NULL);
    const Literal *first =
        statements != NULL && statements->items->len > 0 ? literal_item(statements, 0) : NULL;
    return literal_is_code(text) ||
           (first != NULL && first->key != NULL && first->kind == LITERAL_STRING);
}

static GStrv list_moves(const Literal *list, GError **error)
{
    g_autoptr(GStrvBuilder) moves = g_strv_builder_new();
    for (guint i = 0; i < list->items->len; i++) {
        const Literal *item = literal_item(list, i);
        g_autofree char *move = plain_text(item);
        if (*move == '\0' && list->items->len > 1) {
            literal_refuse(item, error, _("There is an empty cell among the moves"));
            return NULL;
        }
        g_auto(GStrv) words = text_words("[ ,]", move);
        g_strv_builder_addv(moves, (const char **)words);
    }
    return g_strv_builder_end(moves);
}

gboolean array_read(const char *text, Rack *rack, GStrv *moves, ReadReport *report, GError **error)
{
    g_autoptr(Literal) statements = literal_read(text, error);
    if (statements == NULL)
        return FALSE;
    const Literal *list = literal_item(statements, 0);
    if (list->kind == LITERAL_DICTIONARY && list->items->len == 1)
        list = literal_item(list, 0);

    /* A program may print a picture's rows one by one, with no brackets round them all. */
    for (guint i = 1; i < statements->items->len; i++) {
        const Literal *more = literal_item(statements, i);
        if (more->key != NULL || !is_list(more))
            return literal_refuse(
                more, error, _("“%s” is not part of the board"),
                refusal_excerpt((more->key != NULL ? more->key : more)->text).text);
        list = statements;
    }
    if (list == literal_item(statements, 0) && literal_is_scalar(list))
        list = statements;
    if (!is_list(list))
        return literal_refuse(list, error, _("Write a list of moves, or of rows of 7 cells"));

    g_autofree char *picture = picture_of(list);
    if (picture != NULL)
        return read_picture(picture, rack, report, error);
    *moves = list_moves(list, error);
    return *moves != NULL;
}
