#include "puzzles/maze/formats/code.h"

#include "puzzle/text/literal.h"
#include "puzzle/text/text-scan.h"
#include "puzzles/maze/formats/plain-rows.h"

#include <glib/gi18n.h>

#define PAIR_LENGTH 2
#define BRACKETED "([(\\[][-0-9, ]{3,30}[)\\]])"
#define DOUBLE_ASSIGNMENT "(?m)^\\h*+(\\w++),\\h*+(\\w++)\\h*+=\\h*+" BRACKETED ",\\h*+" BRACKETED

gboolean maze_is_code(const char *text)
{
    g_autofree char *head = g_utf8_make_valid(text, (gssize)strnlen(text, SHORT_TEXT_LIMIT));
    /* Plain rows have brackets only round the coordinates of a start or of goals. */
    text_rewrite(&head, "(?i)\\b(goal|end|target|exit)s\\s*[=:].*", "");
    return text_matches("[\\[{(]\\s*[\\[{(\"'#/]|\\[\\s*list\\(|\"\"\"|'''", head);
}

static inline gboolean is_separator(char symbol)
{
    return symbol == ',' || symbol == ' ' || symbol == '\n' || symbol == '\t';
}

static inline gboolean is_closing(char symbol)
{
    return symbol == ']' || symbol == ')' || symbol == '}';
}

/* Appends the list that opens at `at` as one string, if it holds only cells and is longer than a
 * pair of coordinates. Returns its end, or NULL. */
static const char *fold_row(const char *at, GString *folded)
{
    gsize kept = folded->len;
    guint lines = 0;
    gboolean is_whole = FALSE;
    g_string_append_c(folded, '"');
    for (at++;;) {
        for (; is_separator(*at); at++)
            lines += *at == '\n';
        is_whole = is_closing(*at);
        if (is_whole)
            break;
        const char *cell = at;
        if ((*at == '"' || *at == '\'') && at[1] != '\0' && at[2] == *at)
            at += 3;
        else if (g_ascii_isalnum(*at))
            while (g_ascii_isalnum(*at) || *at == '.')
                at++;
        char symbol = at - cell == 1 ? *cell : maze_cell_symbol(cell, (gsize)(at - cell));
        if (at == cell || symbol == 0 || symbol == '"' || symbol == '\\')
            break;
        g_string_append_c(folded, symbol);
        if (!is_separator(*at) && !is_closing(*at))
            break;
    }
    if (!is_whole || folded->len - kept - 1 <= PAIR_LENGTH) {
        g_string_truncate(folded, kept);
        return NULL;
    }
    g_string_append_c(folded, '"');
    for (; lines > 0; lines--)
        g_string_append_c(folded, '\n');
    return at + 1;
}

static const char *end_of_string(const char *at)
{
    const char *end = at + 1 + strcspn(at + 1, *at == '"' ? "\"\n" : "'\n");
    return end + (*end == *at);
}

/* Rewrites [0, 1, 0] as "010", since a literal for each of four million cells would take seconds.
 * Returns NULL if so much else is left that it would be slow to read. */
static char *fold_rows(const char *text)
{
    g_autoptr(GString) folded = g_string_new(NULL);
    gsize other = 0;
    for (const char *at = text; *at != '\0' && other <= POSITION_FILE_LIMIT;) {
        gboolean is_call = at > text && (g_ascii_isalnum(at[-1]) || at[-1] == '_');
        const char *end = strchr("[({", *at) != NULL && !is_call ? fold_row(at, folded) : NULL;
        if (end == NULL) {
            end = *at == '"' || *at == '\'' ? end_of_string(at) : literal_skip_comment(at);
            end += end == at;
            g_string_append_len(folded, at, end - at);
            other++;
        }
        at = end;
    }
    return other <= POSITION_FILE_LIMIT ? g_string_free(g_steal_pointer(&folded), FALSE) : NULL;
}

static gboolean read_row(MazeSheet *sheet, const Literal *row, GError **error)
{
    if (literal_is_scalar(row))
        return maze_sheet_add_row(sheet, g_strdup(row->text), error);

    g_autoptr(GString) symbols = g_string_new(NULL);
    for (guint x = 0; x < row->items->len; x++) {
        const Literal *cell = literal_item(row, x);
        /* As in list("S.#"), a row may be one string. */
        if (row->items->len == 1 && cell->kind == LITERAL_STRING)
            return read_row(sheet, cell, error);
        char symbol = maze_cell_symbol(cell->text, strlen(cell->text));
        if (symbol == 0 || !literal_is_scalar(cell))
            return maze_refuse_cell(sheet->rows->len, cell->text, strlen(cell->text), error);
        g_string_append_c(symbols, symbol);
    }
    return maze_sheet_add_row(sheet, g_strdup(symbols->str), error);
}

static gboolean is_whole_number(const Literal *literal)
{
    return literal->kind == LITERAL_NUMBER && text_matches("^-?[0-9]{1,9}$", literal->text);
}

/* Reads a cell such as {x: 2, y: 0} or {row: 0, col: 2}, whose keys leave no doubt of the order. */
static gboolean read_named_pair(const Literal *value, WrittenPair *pair)
{
    if (value->kind != LITERAL_DICTIONARY || value->items->len != PAIR_LENGTH)
        return FALSE;
    const Literal *x = NULL, *y = NULL;
    for (guint i = 0; i < PAIR_LENGTH; i++) {
        const Literal *item = literal_item(value, i);
        if (text_matches("(?i)^(x|c|col|column)$", item->key->text))
            x = item;
        else if (text_matches("(?i)^(y|r|row)$", item->key->text))
            y = item;
    }
    if (x == NULL || y == NULL || !is_whole_number(x) || !is_whole_number(y))
        return FALSE;
    *pair = (WrittenPair){(gint64)x->number, (gint64)y->number, FALSE};
    return TRUE;
}

static gboolean read_pairs(const Literal *value, GArray *pairs, GError **error)
{
    WrittenPair named;
    if (read_named_pair(value, &named)) {
        g_array_append_val(pairs, named);
        return TRUE;
    }
    gboolean is_list = value->kind == LITERAL_LIST && value->items->len > 0;
    if (is_list && value->items->len == PAIR_LENGTH && is_whole_number(literal_item(value, 0)) &&
        is_whole_number(literal_item(value, 1))) {
        WrittenPair pair = {(gint64)literal_item(value, 0)->number,
                            (gint64)literal_item(value, 1)->number, TRUE};
        g_array_append_val(pairs, pair);
        return TRUE;
    }
    if (!is_list)
        return literal_refuse(value, error, "%s", _("Write a start or a goal as (row, column)"));
    for (guint i = 0; i < value->items->len; i++)
        if (!read_pairs(literal_item(value, i), pairs, error))
            return FALSE;
    return TRUE;
}

/* A list of steps such as [(0, 1), (1, 0)] is no grid. */
static gboolean is_grid(const Literal *value, const char *name)
{
    if (value->kind != LITERAL_LIST || value->items->len == 0 ||
        text_matches("(?i)dir|move|step|delta|offset|neighbo|path", name))
        return FALSE;
    const Literal *first = literal_item(value, 0);
    return first->kind == LITERAL_STRING || !literal_is_scalar(first);
}

static gboolean read_statements(MazeSheet *sheet, const Literal *statements, GError **error);

static gboolean read_statement(MazeSheet *sheet, const Literal *value, GError **error)
{
    const char *name = value->key != NULL ? value->key->text : "";
    GArray *pairs = maze_sheet_pairs_named(sheet, name);
    gboolean is_drawing = value->kind == LITERAL_STRING && strpbrk(value->text, "\n/") != NULL;

    if (pairs != NULL)
        return read_pairs(value, pairs, error);
    if (value->kind == LITERAL_DICTIONARY)
        return read_statements(sheet, value, error);
    if (g_str_equal(name, "moves") && is_whole_number(value) &&
        (value->number == 4 || value->number == 8)) {
        sheet->directions = (guint)value->number;
        return TRUE;
    }
    if (!is_drawing && !is_grid(value, name)) {
        if (*name == '\0' || text_matches("(?i)start|goal", name))
            return literal_refuse(value, error, _("“%s” is not a grid, a start or a goal"),
                                  refusal_excerpt(*name != '\0' ? name : value->text).text);
        read_report_warn(sheet->report, _("“%s” was skipped"), refusal_excerpt(name).text);
        return TRUE;
    }
    if (sheet->rows->len > 0)
        return literal_refuse(value, error, "%s", _("This is a second grid; keep only one"));
    if (is_drawing)
        return maze_read_plain_rows(sheet, value->text, error);
    for (guint y = 0; y < value->items->len; y++)
        if (!read_row(sheet, literal_item(value, y), error))
            return FALSE;
    return TRUE;
}

static gboolean read_statements(MazeSheet *sheet, const Literal *statements, GError **error)
{
    for (guint i = 0; i < statements->items->len; i++)
        if (!read_statement(sheet, literal_item(statements, i), error))
            return FALSE;
    return TRUE;
}

gboolean maze_read_code(MazeSheet *sheet, const char *text, GError **error)
{
    if (strstr(text, "0 ... ") != NULL || strstr(text, "1 ... ") != NULL ||
        strstr(text, ". ... ") != NULL || strstr(text, ", ..., ") != NULL)
        return puzzle_refuse(error, _("NumPy has left out cells at “...”; print the array’s "
                                      "tolist() instead"));
    g_autofree char *folded = fold_rows(text);
    if (folded == NULL)
        return puzzle_refuse(error, _("The lists in this code do not hold the cells of a maze"));
    /* Python assigns both ends at once, as in "start, goal = (0, 0), (4, 4)". */
    text_rewrite(&folded, DOUBLE_ASSIGNMENT, "\\1 = \\3; \\2 = \\4");
    g_autoptr(Literal) statements = literal_read(folded, error);
    return statements != NULL && read_statements(sheet, statements, error);
}
