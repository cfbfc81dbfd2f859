#include "puzzles/graph/formats/sheet.h"

#include "puzzle/text/text-pattern.h"

#include <string.h>

static const char *take_field(const char **at, const char *delimiters, GString *field)
{
    const char *next = *at + strspn(*at, " ");
    gboolean quoted = *next == '"';
    gboolean after_space = TRUE;

    g_string_truncate(field, 0);
    for (next += quoted; *next != '\0' && (quoted || strchr(delimiters, *next) == NULL); next++) {
        if (!quoted && after_space && (*next == '#' || g_str_has_prefix(next, "//"))) {
            next += strlen(next);
            break;
        }
        after_space = *next == ' ';
        if (quoted && *next == '"' && next[1] != '"') {
            quoted = FALSE;
            continue;
        }
        next += quoted && *next == '"';
        g_string_append_c(field, *next);
    }
    *at = next;
    return g_strstrip(field->str);
}

/* Empty fields count between delimiters, but neither between spaces nor at the end. */
static Row split(const char *line, char delimiter, GStringChunk *strings)
{
    const char delimiters[] = {delimiter, delimiter == ' ' ? '\t' : '\0', '\0'};
    g_autoptr(GString) buffer = g_string_new(NULL);
    GPtrArray *fields = g_ptr_array_sized_new(4);
    Row row = {.delimiter = delimiter};

    for (const char *at = line + (delimiter == '|' && *line == '|');; at++) {
        const char *field = take_field(&at, delimiters, buffer);
        if (*field != '\0' || delimiter != ' ')
            g_ptr_array_add(fields, g_string_chunk_insert(strings, field));
        row.count = *field != '\0' ? fields->len : row.count;
        if (*at == '\0')
            break;
    }
    row.fields = (const char **)g_ptr_array_free(fields, FALSE);
    return row;
}

gboolean row_ends_in_cost(const Row *row)
{
    return row->count == 3 && graph_is_number(row->fields[2]);
}

gboolean row_has_number(const Row *row)
{
    for (guint i = 0; i < row->count; i++)
        if (graph_is_number(row->fields[i]))
            return TRUE;
    return FALSE;
}

void row_close_gaps(Row *row, guint first)
{
    guint count = first;
    for (guint i = first; i < row->count; i++)
        if (*row->fields[i] != '\0')
            row->fields[count++] = row->fields[i];
    row->count = count;
}

static void clear_row(void *row)
{
    g_free((void *)((Row *)row)->fields);
}

/* Splits at the first kind of delimiter found, unless spaces give a whole row: "A B 1,5". */
static Row split_line(const char *line, GStringChunk *strings)
{
    if (strpbrk(line, ":=") != NULL &&
        text_matches("^[^:=,;\\t]++[:=]\\s*+[\\d.,]++\\s*+$", line) &&
        !text_matches("^\\s*+\\S++\\s++[^\\s:=]++[:=]\\d", line))
        return split(g_strdelimit(g_string_chunk_insert(strings, line), "=", ':'), ':', strings);

    if (strchr(line, ' ') != NULL && strchr(line, '\t') == NULL) {
        Row row = split(line, ' ', strings);
        if (row_ends_in_cost(&row) && strpbrk(row.fields[0], ",;|") == NULL &&
            strpbrk(row.fields[1], ",;|") == NULL)
            return row;
        clear_row(&row);
    }
    for (const char *delimiter = "\t|;,"; *delimiter != '\0'; delimiter++) {
        if (strchr(line, *delimiter) == NULL)
            continue;
        Row row = split(line, *delimiter, strings);
        /* A spreadsheet pads a row of one field with delimiters. */
        if (row.count != 1 || (*delimiter != '\t' && line[strlen(line) - 1] == *delimiter &&
                               strchr(row.fields[0], ' ') == NULL))
            return row;
        clear_row(&row);
    }
    return split(line, ' ', strings);
}

/* Finds the dictionary with which networkx ends a line. */
static const char *find_attributes(const char *line)
{
    const char *brace = strchr(line, '{');
    return brace != NULL && brace > line && strchr(" \t,;", brace[-1]) != NULL &&
                   strcspn(line, "#") > (gsize)(brace - line) && strchr(brace, '}') != NULL
               ? brace
               : NULL;
}

static Row row_of(const char *line, GStringChunk *strings)
{
    const char *attributes = find_attributes(line);
    Row row = split_line(
        attributes != NULL ? g_string_chunk_insert_len(strings, line, attributes - line - 1) : line,
        strings);
    row.attributes = attributes;
    return row;
}

/* Whether it is a line such as "-----" or "|---|---|". */
static gboolean is_rule(const char *line)
{
    return line[strspn(line, "-=+|: ")] == '\0' && (strstr(line, "---") || strstr(line, "==="));
}

Sheet sheet_of(const char *text)
{
    Sheet sheet = {g_array_new(FALSE, FALSE, sizeof(Row)), g_array_new(FALSE, FALSE, sizeof(Row)),
                   g_string_chunk_new(4096)};
    g_autofree char *plain = text_replace("、", text, ",");
    const char *comment = "";
    guint number = 0, last = 0;

    g_array_set_clear_func(sheet.rows, clear_row);
    for (char *line = g_string_chunk_insert(sheet.strings, plain), *next; line != NULL;
         line = next) {
        next = strchr(line, '\n');
        if (next != NULL)
            *next++ = '\0';
        number++;
        if (notation_is_statement(line)) {
            g_array_append_val(sheet.statements, ((Row){.line = number, .text = line}));
            continue;
        }
        const char *start = line + strspn(line, " \t");
        gboolean is_comment =
            *start == '#' || g_str_has_prefix(start, "% ") || g_str_has_prefix(start, "//");
        Row row = is_comment || is_rule(line) ? (Row){0} : row_of(line, sheet.strings);
        if (row.count == 0) {
            comment = is_comment ? line : comment;
            clear_row(&row);
            continue;
        }
        row.line = number;
        row.text = start;
        row.after_gap = number > last + 1;
        row.comment = comment;
        g_array_append_val(sheet.rows, row);
        comment = "";
        last = number;
    }
    return sheet;
}

void sheet_clear(Sheet *sheet)
{
    g_array_unref(sheet->rows);
    g_array_unref(sheet->statements);
    g_string_chunk_free(sheet->strings);
}

gboolean sheet_read_statements(const Sheet *sheet, GraphReading *reading, GError **error)
{
    for (guint i = 0; i < sheet->statements->len; i++) {
        const Row *row = &g_array_index(sheet->statements, Row, i);
        if (!notation_read_statement(reading, row->text, row->line, error))
            return FALSE;
    }
    return TRUE;
}
