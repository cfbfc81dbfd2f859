#include "puzzles/graph/sheet.h"

#include "puzzle/text/text-pattern.h"
#include "puzzles/graph/cost-text.h"

#include <string.h>

#define STATEMENT "(?i)^\\s*((h|at)\\(.*\\)|start|goal)\\s*[=:]"

static char *take_field(const char **at, const char *delimiters)
{
    GString *field = g_string_new(NULL);
    const char *next = *at + strspn(*at, " ");
    gboolean quoted = *next == '"';

    for (next += quoted; *next != '\0' && (quoted || strchr(delimiters, *next) == NULL); next++) {
        if (!quoted && *next == '#' && (next == *at || next[-1] == ' ')) {
            next += strlen(next);
            break;
        }
        if (quoted && *next == '"' && next[1] != '"') {
            quoted = FALSE;
            continue;
        }
        next += quoted && *next == '"';
        g_string_append_c(field, *next);
    }
    *at = next;
    return g_strstrip(g_string_free(field, FALSE));
}

/* Empty fields count between delimiters, but neither between spaces nor at the end. */
static Row split(const char *line, const char *delimiters)
{
    g_autoptr(GPtrArray) fields = g_ptr_array_new_null_terminated(4, g_free, TRUE);
    gboolean delimited = *delimiters != ' ';
    guint count = 0;

    for (const char *at = line;; at++) {
        char *field = take_field(&at, delimiters);
        if (*field != '\0' || (delimited && *delimiters != '\t') || (delimited && fields->len == 0))
            g_ptr_array_add(fields, field);
        else
            g_clear_pointer(&field, g_free);
        count = field != NULL && *field != '\0' ? fields->len : count;
        if (*at == '\0')
            break;
    }
    g_ptr_array_set_size(fields, (int)count);
    return (Row){0, (GStrv)g_ptr_array_free(g_steal_pointer(&fields), FALSE), count, delimited};
}

gboolean row_ends_in_cost(const Row *row)
{
    return row->count == COST + 1 && graph_is_number(row->fields[COST]);
}

/* Splits at the first kind of delimiter found, unless spaces give a whole row: "A B 1,5". */
static Row split_line(const char *line)
{
    static const char *const delimiters[] = {"\t", ";", ","};
    Row row = split(line, " \t");
    if (row_ends_in_cost(&row) && strpbrk(row.fields[FROM], ",;") == NULL &&
        strpbrk(row.fields[TO], ",;") == NULL && strchr(line, '\t') == NULL)
        return row;
    for (gsize i = 0; i < G_N_ELEMENTS(delimiters); i++) {
        Row delimited = split(line, delimiters[i]);
        gboolean fits = delimited.count > 1 || (delimited.count == 0 && row.count > 0);
        g_strfreev(fits ? row.fields : delimited.fields);
        if (fits)
            return delimited;
    }
    return row;
}

static void clear_row(void *row)
{
    g_strfreev(((Row *)row)->fields);
}

Sheet sheet_of(const char *text)
{
    g_autofree char *plain = text_replace("、", text, ",");
    g_auto(GStrv) lines = g_strsplit(plain, "\n", -1);
    Sheet sheet = {g_array_new(FALSE, FALSE, sizeof(Row)), g_string_new(NULL)};

    g_array_set_clear_func(sheet.rows, clear_row);
    for (guint i = 0; lines[i] != NULL; i++) {
        if (text_matches(STATEMENT, lines[i])) {
            g_string_append_printf(sheet.statements, "%s\n", lines[i]);
            continue;
        }
        Row row = split_line(g_str_has_prefix(lines[i], "//") ? "" : lines[i]);
        row.line = i + 1;
        if (row.count > 0)
            g_array_append_val(sheet.rows, row);
        else
            clear_row(&row);
    }
    return sheet;
}

void sheet_clear(Sheet *sheet)
{
    g_array_unref(sheet->rows);
    g_string_free(sheet->statements, TRUE);
}
