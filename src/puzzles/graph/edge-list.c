/* Edge lists: a row of "from to" or "from to cost" on each line, perhaps under a title and a
 * header. A line is skipped only if it cannot be an edge, even one with a typo. */
#include "puzzle/refusal.h"
#include "puzzle/text/text-pattern.h"
#include "puzzles/graph/cost-text.h"
#include "puzzles/graph/formats.h"
#include "puzzles/graph/sheet.h"

#include <glib/gi18n.h>

#define LONGEST_PREAMBLE 4
#define WIDEST_HEADER 64

enum { TYPE = COST + 1, COLUMNS };

typedef struct {
    int columns[COLUMNS]; /* -1: there is none. */
    guint width;          /* The most fields that a row may have. */
    guint first;          /* The first row that is an edge. */
} Form;

static gboolean has_notation(const Row *row, const GRegex *marks)
{
    for (guint i = 0; i < row->count; i++)
        if (g_regex_match(marks, row->fields[i], 0, NULL) && !graph_is_number(row->fields[i]))
            return TRUE;
    return FALSE;
}

/* A hyphen may be part of a name, so the form that most lines have decides. */
gboolean edge_list_is(const char *text)
{
    g_auto(Sheet) sheet = sheet_of(text);
    const GRegex *marks = text_pattern("[-–—−<>←→↔⇒=(]|:$|(?<![ぁ-ヿ])ー");
    const GRegex *sure_marks = text_pattern("[<>←→↔⇒=]");
    int votes = 0;

    for (guint i = 0; i < sheet.rows->len; i++) {
        const Row *row = row_at(&sheet, i);
        gboolean whole = row->delimited && row_ends_in_cost(row);
        votes += has_notation(row, whole ? sure_marks : marks) ? -1 : row->count > 1;
    }
    return votes > 0;
}

/* Whether the rows below name a node that this row's first two fields do. */
static gboolean shares_a_node(const Sheet *sheet, guint index)
{
    for (guint below = index + 1; below < sheet->rows->len; below++)
        for (guint pair = 0; pair < 4 && row_at(sheet, below)->count > 1; pair++)
            if (g_str_equal(row_field(row_at(sheet, index), pair / 2),
                            row_field(row_at(sheet, below), pair % 2)))
                return TRUE;
    return FALSE;
}

static gboolean has_number(const Row *row)
{
    for (guint i = 0; i < row->count; i++)
        if (graph_is_number(row->fields[i]))
            return TRUE;
    return FALSE;
}

static gboolean matches(const char *pattern, const char *text)
{
    g_autofree char *caseless = g_strconcat("(?i)", pattern, NULL);
    return text_matches(caseless, text);
}

static gboolean read_header(const Sheet *sheet, guint index, Form *form)
{
    static const char *const words[COLUMNS] = {
        [FROM] =
            "^((from|source|src|tail|origin)([ _]?node)?|(node|vertex|city|[^ -~]+)[ _]?1|始点|出発地?)$",
        [TO] =
            "^((to|target|dst|dest|destination|head)([ _]?node)?|(node|vertex|city|[^ -~]+)[ _]?2|終点|到着地?)$",
        [COST] = "^(cost|weight|dist|length|コスト|重み|距離|費用)",
        [TYPE] = "^type$",
    };
    const Row *row = row_at(sheet, index);
    if (row->count > WIDEST_HEADER || has_number(row) ||
        (row->count == 2 && shares_a_node(sheet, index)))
        return FALSE;

    *form = (Form){{-1, -1, -1, -1}, row->count, index + 1};
    for (int field = (int)row->count; field-- > 0;)
        for (guint column = 0; column < COLUMNS; column++)
            if (matches(words[column], row->fields[field]))
                form->columns[column] = field;
    return form->columns[FROM] >= 0 && form->columns[TO] >= 0;
}

/* Under a header that names no cost, the cost is the one other column of numbers. */
static gboolean find_cost_column(const Sheet *sheet, Form *form, GError **error)
{
    const Row *header = row_at(sheet, form->first - 1);
    if (form->columns[COST] >= 0 || form->first == sheet->rows->len)
        return TRUE;

    for (int field = 0; field < (int)header->count; field++) {
        if (field == form->columns[FROM] || field == form->columns[TO] ||
            matches("^(id|no\\.?|index|番号|)$", header->fields[field]) ||
            !matches("^\\W?\\d", row_field(row_at(sheet, form->first), field)))
            continue;
        if (form->columns[COST] >= 0)
            return puzzle_refuse(error, _("Either “%s” or “%s” could be the cost; call one “cost”"),
                                 header->fields[form->columns[COST]], header->fields[field]);
        form->columns[COST] = field;
    }
    return TRUE;
}

/* "5 4": five nodes, and the four rows that follow. */
static gboolean could_be_counts(const Sheet *sheet, guint index)
{
    const Row *row = row_at(sheet, index);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    guint rows = sheet->rows->len - index - 1;

    if (row->count != 2 || !g_ascii_string_to_unsigned(row->fields[1], 10, rows, rows, NULL, NULL))
        return FALSE;
    for (guint below = index + 1; below < sheet->rows->len; below++)
        for (int field = FROM; field <= TO; field++)
            g_hash_table_add(names, (char *)row_field(row_at(sheet, below), field));
    return rows > 0 && g_ascii_string_to_unsigned(row->fields[0], 10, g_hash_table_size(names),
                                                  G_MAXUINT, NULL, NULL);
}

/* A title, or a header in unknown words. */
static gboolean is_title(const Sheet *sheet, guint index)
{
    const Row *row = row_at(sheet, index);
    return (row->count <= 2 || !graph_is_number(row->fields[row->count - 1])) &&
           !shares_a_node(sheet, index);
}

static gboolean is_preamble(const Sheet *sheet, guint index, gboolean has_costs)
{
    const Row *row = row_at(sheet, index);
    if (index + 1 == sheet->rows->len || (has_costs ? row_ends_in_cost(row) : row->count == 2))
        return FALSE;
    return (row->count == 1 && graph_is_number(row->fields[0])) || could_be_counts(sheet, index) ||
           is_title(sheet, index);
}

static gboolean find_form(const Sheet *sheet, Form *form, GError **error)
{
    guint rows = sheet->rows->len;
    for (guint i = 0; i < MIN(rows, LONGEST_PREAMBLE); i++) {
        if (read_header(sheet, i, form))
            return find_cost_column(sheet, form, error);
        if (!is_title(sheet, i))
            break;
    }

    gboolean has_costs = row_at(sheet, rows - 1)->count > 2;
    for (guint i = 0; i < rows; i++)
        has_costs |= row_ends_in_cost(row_at(sheet, i));
    *form = (Form){{FROM, TO, has_costs ? COST : -1, -1}, has_costs ? 3 : 2, 0};
    while (form->first < LONGEST_PREAMBLE && is_preamble(sheet, form->first, has_costs))
        form->first++;
    return has_costs || !could_be_counts(sheet, form->first) ||
           puzzle_refuse(error,
                         _("Line %u could be an edge, or count the nodes and edges. Delete it, or "
                           "put the header “from to” above it."),
                         row_at(sheet, form->first)->line);
}

static gboolean read_row(const Row *row, const Form *form, GraphReading *reading, GError **error)
{
    const char *from = row_field(row, form->columns[FROM]), *to = row_field(row, form->columns[TO]);
    const char *cost = row_field(row, form->columns[COST]);
    EdgeDirection direction =
        form->columns[TYPE] < 0                                                    ? EDGE_UNSTATED
        : g_ascii_strcasecmp(row_field(row, form->columns[TYPE]), "directed") == 0 ? EDGE_ONE_WAY
                                                                                   : EDGE_TWO_WAY;

    if (row->count > form->width)
        return puzzle_refuse(error, _("There are %u fields; write “from to cost”"), row->count);
    if (*from == '\0' || *to == '\0')
        return puzzle_refuse(error, _("An edge needs two nodes; write “from to cost”"));
    if (form->columns[COST] >= 0 && *cost == '\0')
        return puzzle_refuse(error, _("This edge has no cost, and others have one"));
    return reading_add_edge(reading, from, to, direction, *cost != '\0' ? cost : NULL, 0, error);
}

gboolean edge_list_read(GraphReading *reading, const char *text, GError **error)
{
    g_auto(Sheet) sheet = sheet_of(text);
    Form form = {0};
    if (!find_form(&sheet, &form, error))
        return FALSE;

    for (guint i = form.first; i < sheet.rows->len; i++) {
        if (!read_row(row_at(&sheet, i), &form, reading, error)) {
            g_prefix_error(error, _("Line %u: "), row_at(&sheet, i)->line);
            return FALSE;
        }
    }
    return notation_read(reading, sheet.statements->str, error);
}
