/* Edge lists: a row of "from to" or "from to cost" on each line, perhaps under a title and a
 * header. Lines such as "h(A)=2" or "start=A" may stand among them. */
#include "puzzles/graph/formats.h"
#include "puzzles/puzzle.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    guint line;
    GStrv fields;
    guint count;
    gboolean delimited; /* By something other than spaces. */
} Row;

typedef struct {
    GArray *rows;
    GString *statements; /* The lines in the short notation. */
} Sheet;

enum { FROM, TO, COST, COLUMNS };

/* Where the fields are. Without a header, a row has no others. */
typedef struct {
    int columns[COLUMNS]; /* -1: there is none. */
    gboolean from_header;
} Form;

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

static gboolean ends_in_cost(const Row *row)
{
    return row->count == COLUMNS && graph_is_number(row->fields[COST]);
}

/* Spaces win where they give a whole row, as in "A B 1,5"; else the first delimiter there is. */
static Row split_line(const char *line)
{
    static const char *const delimiters[] = {"\t", ";", ","};
    Row row = split(line, " \t");
    if (ends_in_cost(&row) && strpbrk(row.fields[FROM], ",;") == NULL &&
        strpbrk(row.fields[TO], ",;") == NULL) {
        row.delimited = strchr(line, '\t') != NULL;
        return row;
    }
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

static Sheet sheet_of(const char *text)
{
    g_autoptr(GRegex) statement =
        g_regex_new("^\\s*((h|at)\\(.*\\)|start|goal)\\s*[=:]", G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GString) plain = g_string_new(text);
    g_string_replace(plain, "、", ",", 0);
    g_auto(GStrv) lines = g_strsplit(plain->str, "\n", -1);
    Sheet sheet = {g_array_new(FALSE, FALSE, sizeof(Row)), g_string_new(NULL)};

    g_array_set_clear_func(sheet.rows, clear_row);
    for (guint i = 0; lines[i] != NULL; i++) {
        if (g_regex_match(statement, lines[i], 0, NULL)) {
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

static void sheet_clear(Sheet *sheet)
{
    g_array_unref(sheet->rows);
    g_string_free(sheet->statements, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheet, sheet_clear)

static const Row *row_at(const Sheet *sheet, guint index)
{
    return &g_array_index(sheet->rows, Row, index);
}

static gboolean has_notation(const Row *row, const GRegex *marks)
{
    for (guint i = 0; i < row->count; i++)
        if (g_regex_match(marks, row->fields[i], 0, NULL) && !graph_is_number(row->fields[i]))
            return TRUE;
    return FALSE;
}

/* A name may hold a hyphen, so the lines vote. */
gboolean edge_list_is(const char *text)
{
    g_auto(Sheet) sheet = sheet_of(text);
    g_autoptr(GRegex) marks = g_regex_new("[-–—−<>←→↔⇒=(]|(?<![ぁ-ヿ])ー", 0, 0, NULL);
    g_autoptr(GRegex) sure_marks = g_regex_new("[<>←→↔⇒=]", 0, 0, NULL);
    int votes = 0;

    for (guint i = 0; i < sheet.rows->len; i++) {
        const Row *row = row_at(&sheet, i);
        gboolean whole = row->delimited && ends_in_cost(row);
        votes += has_notation(row, whole ? sure_marks : marks) ? -1 : row->count > 1;
    }
    return votes > 0;
}

static gboolean read_header(const Row *row, Form *form)
{
    static const char *const words[COLUMNS] = {
        [FROM] = "^((from|source|src|tail|origin)([ _]?node)?|node[ _]?1|始点|出発地?)$",
        [TO] = "^((to|target|dst|dest|destination|head)([ _]?node)?|node[ _]?2|終点|到着地?)$",
        [COST] = "^(cost|weight|dist|length|コスト|重み|距離|費用)",
    };
    Form found = {{-1, -1, -1}, TRUE};
    for (int field = (int)MIN(row->count, 64); field-- > 0;)
        for (guint column = 0; column < COLUMNS; column++)
            if (g_regex_match_simple(words[column], row->fields[field], G_REGEX_CASELESS, 0))
                found.columns[column] = field;
    if (found.columns[FROM] < 0 || found.columns[TO] < 0)
        return FALSE;
    /* A third column is the cost, whatever it is called. */
    if (found.columns[COST] < 0 && row->count == COLUMNS &&
        found.columns[FROM] + found.columns[TO] == FROM + TO)
        found.columns[COST] = COST;
    *form = found;
    return TRUE;
}

static gboolean is_named_from(const Sheet *sheet, guint first, const char *name)
{
    for (guint i = first; i < sheet->rows->len; i++)
        if (row_at(sheet, i)->count > 1 && (g_str_equal(row_at(sheet, i)->fields[FROM], name) ||
                                            g_str_equal(row_at(sheet, i)->fields[TO], name)))
            return TRUE;
    return FALSE;
}

/* A title, a header in unknown words, or the count of the rows that follow; but never a damaged
 * row, which would name a node. */
static gboolean is_preamble(const Sheet *sheet, guint index, gboolean has_costs)
{
    const Row *row = row_at(sheet, index);
    g_autofree char *rows_left = g_strdup_printf("%u", sheet->rows->len - index - 1);
    if (has_costs ? ends_in_cost(row) : row->count == 2)
        return FALSE;
    if (row->count <= 2 && graph_is_number(row->fields[0]) &&
        (row->count == 1 || g_str_equal(row->fields[1], rows_left)))
        return TRUE;
    for (guint i = 0; i < MIN(row->count, 2); i++)
        if (is_named_from(sheet, index + 1, row->fields[i]))
            return FALSE;
    return index + 1 < sheet->rows->len;
}

/* Returns the first row that is an edge. */
static guint find_form(const Sheet *sheet, Form *form)
{
    enum { LONGEST_PREAMBLE = 4 };
    gboolean has_costs = FALSE;
    guint first = 0;

    for (guint i = 0; i < MIN(sheet->rows->len, LONGEST_PREAMBLE); i++)
        if (read_header(row_at(sheet, i), form))
            return i + 1;
    for (guint i = 0; i < sheet->rows->len; i++)
        has_costs |= ends_in_cost(row_at(sheet, i));
    has_costs |= row_at(sheet, sheet->rows->len - 1)->count > 2;
    *form = (Form){{FROM, TO, has_costs ? COST : -1}, FALSE};
    while (first < LONGEST_PREAMBLE && is_preamble(sheet, first, has_costs))
        first++;
    return first;
}

static const char *field(const Row *row, const Form *form, guint column)
{
    return (guint)form->columns[column] < row->count ? row->fields[form->columns[column]] : "";
}

static gboolean read_row(const Row *row, const Form *form, guint width, Graph *graph,
                         GError **error)
{
    Edge edge = {.directed = graph->directed, .cost = 1};
    if (row->count > width)
        return puzzle_refuse(error, _("There are %u fields; write “from to cost”"), row->count);
    if (*field(row, form, FROM) == '\0' || *field(row, form, TO) == '\0')
        return puzzle_refuse(error, _("An edge needs two nodes; write “from to cost”"));
    if (form->columns[COST] >= 0 && *field(row, form, COST) == '\0')
        return puzzle_refuse(error, _("This edge has no cost, and others have one"));

    return (form->columns[COST] < 0 ||
            graph_read_cost(field(row, form, COST), &edge.cost, error)) &&
           (edge.from = graph_find_or_add(graph, field(row, form, FROM), error)) != NO_NODE &&
           (edge.to = graph_find_or_add(graph, field(row, form, TO), error)) != NO_NODE &&
           graph_add_edge(graph, edge, error);
}

gboolean edge_list_read(const char *text, Graph *graph, GError **error)
{
    g_auto(Sheet) sheet = sheet_of(text);
    Form form;
    guint first = find_form(&sheet, &form);
    guint width = form.from_header          ? row_at(&sheet, first - 1)->count
                  : form.columns[COST] >= 0 ? COLUMNS
                                            : COST;

    for (guint i = first; i < sheet.rows->len; i++) {
        if (!read_row(row_at(&sheet, i), &form, width, graph, error)) {
            g_prefix_error(error, _("Line %u: "), row_at(&sheet, i)->line);
            return FALSE;
        }
    }
    return notation_read(sheet.statements->str, graph, error);
}
