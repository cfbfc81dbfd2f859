#include "puzzles/graph/formats/edge-table.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/graph/formats/columns.h"

#include <glib/gi18n.h>

/* Each column is -1 if there is none. */
typedef struct {
    const Row *header; /* Or NULL. */
    int from, to, cost, direction;
    ColumnRole direction_role;
    guint width; /* The most fields that a row may have. */
    int reverse_cost, closed;
    gboolean closed_by; /* The value in the column `closed` that leaves an edge out. */
} EdgeColumns;

/* The first cell of a column that is not empty. */
static const char *first_cell(const GPtrArray *rows, int column)
{
    for (guint i = 0; i < rows->len; i++)
        if (*row_field(rows->pdata[i], column) != '\0')
            return row_field(rows->pdata[i], column);
    return "";
}

static gboolean has_directions(const GPtrArray *rows, int column)
{
    const char *last = "";
    for (guint i = 0; i < rows->len; i++) {
        const char *cell = row_field(rows->pdata[i], column);
        if (*cell != '\0' && !g_ascii_isdigit(*cell) && !g_str_equal(cell, last) &&
            column_read_way(COLUMN_OTHER, cell) != WAY_UNKNOWN)
            return TRUE;
        last = cell;
    }
    return FALSE;
}

static EdgeColumns columns_without_header(const GPtrArray *rows)
{
    EdgeColumns columns = {NULL, 0, 1, -1, -1, COLUMN_OTHER, 2, -1, -1, TRUE};
    if (*first_cell(rows, 2) != '\0' &&
        column_read_way(COLUMN_OTHER, first_cell(rows, 2)) == WAY_UNKNOWN)
        columns.cost = (int)columns.width++;
    if (has_directions(rows, (int)columns.width))
        columns.direction = (int)columns.width++;
    return columns;
}

static gboolean is_free(const EdgeColumns *columns, int column)
{
    return column != columns->from && column != columns->to && column != columns->cost &&
           column != columns->direction && column != columns->reverse_cost &&
           column != columns->closed;
}

static gboolean find_direction_column(EdgeColumns *columns, const GPtrArray *rows, GError **error)
{
    const Row *header = columns->header;
    for (int i = 0; i < (int)header->count; i++) {
        ColumnRole role = column_role(header->fields[i]);
        if (role != COLUMN_ONE_WAY && role != COLUMN_TWO_WAY && role != COLUMN_DIRECTION &&
            !(role == COLUMN_OTHER && has_directions(rows, i)))
            continue;
        if (columns->direction >= 0)
            return refuse_line(header->line, error, _("Both “%s” and “%s” give the direction"),
                               header->fields[columns->direction], header->fields[i]);
        columns->direction = i;
        columns->direction_role = role;
    }
    return TRUE;
}

/* How surely a column is the cost: by that very word, by a word like it, or by having numbers. */
static guint cost_rank(const EdgeColumns *columns, const GPtrArray *rows, int column)
{
    const char *title = columns->header->fields[column];
    if (!is_free(columns, column))
        return 0;
    if (text_matches("(?i)^(cost|コスト)$", title))
        return 3;
    if (column_role(title) == COLUMN_COST)
        return 2;
    return column_role(title) == COLUMN_OTHER && !column_is_index(title) &&
           text_matches("^\\W?\\d", first_cell(rows, column));
}

static gboolean find_cost_column(GraphReading *reading, EdgeColumns *columns, const GPtrArray *rows,
                                 GError **error)
{
    const Row *header = columns->header;
    const char *chosen = settings_lookup(reading->settings, "cost-column");
    Interpretation meanings[WIDEST_HEADER + 1] = {0};
    guint best = 1, count = 0;
    int found = -1;

    for (int i = 0; i < (int)header->count; i++) {
        const char *title = header->fields[i];
        guint rank = chosen != NULL ? is_free(columns, i) && g_ascii_strcasecmp(title, chosen) == 0
                                    : cost_rank(columns, rows, i);
        if (rank < best)
            continue;
        count = rank > best ? 0 : count;
        meanings[count++] = (Interpretation){title, "cost-column", title};
        meanings[count] = (Interpretation){0};
        best = rank;
        found = i;
    }
    if (chosen != NULL && count == 0)
        return refuse_line(header->line, error, _("There is no column “%s” for the cost"), chosen);
    if (count > 1 && g_ascii_strcasecmp(meanings[0].label, meanings[1].label) == 0)
        return refuse_line(header->line, error, _("“%s” is given twice"), meanings[0].label);
    if (count > 1)
        return refuse_ambiguous(error, meanings, _("Either “%s” or “%s” could be the cost"),
                                meanings[0].label, meanings[1].label);
    columns->cost = found;
    if (found >= 0)
        reading->costs_from = reading_printf(
            reading, header->attributes != NULL ? _("the attribute “%s”") : _("the column “%s”"),
            header->fields[found]);
    return TRUE;
}

static gboolean read_header(GraphReading *reading, const Row *header, const GPtrArray *rows,
                            EdgeColumns *columns, GError **error)
{
    *columns = (EdgeColumns){header,
                             header_find(header, COLUMN_FROM),
                             header_find(header, COLUMN_TO),
                             -1,
                             -1,
                             COLUMN_OTHER,
                             header->count,
                             header_find(header, COLUMN_REVERSE_COST),
                             header_find(header, COLUMN_CLOSED),
                             TRUE};
    if (columns->closed < 0) {
        columns->closed = header_find(header, COLUMN_OPEN);
        columns->closed_by = FALSE;
    }
    if (!find_direction_column(columns, rows, error) ||
        !find_cost_column(reading, columns, rows, error))
        return FALSE;
    /* A reverse cost gives the direction too, and must measure the same thing as the cost. */
    if (columns->reverse_cost >= 0 &&
        (columns->direction >= 0 || columns->cost < 0 ||
         (settings_lookup(reading->settings, "cost-column") != NULL &&
          strstr(header->fields[columns->reverse_cost], header->fields[columns->cost]) == NULL)))
        return refuse_column(header, columns->reverse_cost, error);

    for (int i = 0; i < (int)header->count; i++) {
        if (!is_free(columns, i) || *first_cell(rows, i) == '\0')
            continue;
        ColumnRole role = column_role(header->fields[i]);
        if (role == COLUMN_CLOSED || role == COLUMN_OPEN || role == COLUMN_REVERSE_COST)
            return refuse_column(header, i, error);
        for (guint k = 0; k < rows->len; k++)
            if (!column_check_unused(header, i, rows->pdata[k], error))
                return FALSE;
        if (role == COLUMN_H)
            return refuse_line(header->line, error,
                               _("“%s” could belong to either end of an edge; give h values in a "
                                 "table of their own, headed “node h”"),
                               header->fields[i]);
        reading_warn_of_column(reading, header->fields[i], i);
    }
    return TRUE;
}

static gboolean check_row(const Row *row, const EdgeColumns *columns, GError **error)
{
    const char *from = row_field(row, columns->from), *to = row_field(row, columns->to);
    if (row->count > columns->width && columns->header != NULL)
        return refuse_line(row->line, error, _("There are %u fields, but the table has %u columns"),
                           row->count, columns->width);
    if (row->count > columns->width)
        return refuse_line(row->line, error, _("There are %u fields; write “from to cost”"),
                           row->count);
    if (*from == '\0' || *to == '\0' || row->delimiter == ':')
        return refuse_line(row->line, error, _("An edge needs two nodes; write “from to cost”"));
    if (columns->header == NULL && g_str_has_suffix(from, ":"))
        return refuse_unknown_form(row->text, row->line, error);
    if (columns->cost >= 0 && *row_field(row, columns->cost) == '\0')
        return refuse_line(row->line, error, _("This edge has no cost, and others have one"));
    if (columns->header == NULL && strpbrk(to, ".,") != NULL && graph_is_number(to) &&
        strpbrk(from, ".,") == NULL)
        return refuse_line(row->line, error,
                           _("“%s” looks like a coordinate or an h value, not a node. Put a header "
                             "above each table, such as “from to cost”, “node h” or “node x y”."),
                           to);
    return TRUE;
}

/* As in pgRouting, a negative cost means that the edge does not go that way. */
static gboolean is_no_way(const char *cost)
{
    return text_matches("(?i)^([-−][\\d.,]*[1-9][\\d.,]*+|inf|infinity|∞|-)$", cost);
}

static gboolean read_both_ways(GraphReading *reading, const Row *row, const EdgeColumns *columns,
                               GError **error)
{
    const char *from = row_field(row, columns->from), *to = row_field(row, columns->to);
    const char *cost = row_field(row, columns->cost), *back = row_field(row, columns->reverse_cost);
    if (*back == '\0')
        return refuse_line(row->line, error,
                           _("This edge has no reverse cost; write -1 if it is one-way"));
    gboolean is_same = g_str_equal(cost, back);
    return (is_no_way(cost) ||
            reading_add_edge(reading, from, to, is_same ? EDGE_TWO_WAY : EDGE_ONE_WAY, cost,
                             row->line, error)) &&
           (is_same || is_no_way(back) ||
            reading_add_edge(reading, to, from, EDGE_ONE_WAY, back, row->line, error));
}

/* An empty cell is "no" under "blocked", but says nothing under "open". */
static gboolean read_closed(const Row *row, const EdgeColumns *columns, gboolean *is_closed,
                            GError **error)
{
    const char *cell = row_field(row, columns->closed);
    gboolean is_yes = FALSE;
    if (!column_read_flag(cell, &is_yes) && (*cell != '\0' || !columns->closed_by))
        return refuse_line(row->line, error, _("The column “%s” needs “yes” or “no”, not “%s”"),
                           columns->header->fields[columns->closed], refusal_excerpt(cell).text);
    *is_closed = is_yes == columns->closed_by;
    return TRUE;
}

static gboolean read_row(GraphReading *reading, const Row *row, const EdgeColumns *columns,
                         GError **error)
{
    const char *from = row_field(row, columns->from), *to = row_field(row, columns->to);
    const char *cost = columns->cost >= 0 ? row_field(row, columns->cost) : NULL;
    gboolean is_closed = FALSE;
    if (!check_row(row, columns, error) ||
        (columns->closed >= 0 && !read_closed(row, columns, &is_closed, error)))
        return FALSE;
    /* The nodes stay even if the row gives no edge. */
    if ((is_closed || columns->reverse_cost >= 0) &&
        (reading_add_node(reading, from, row->line, error) == NO_NODE ||
         reading_add_node(reading, to, row->line, error) == NO_NODE))
        return FALSE;
    if (is_closed) {
        read_report_warn(reading->report,
                         _("Line %u: the edge was left out, as the column “%s” says"), row->line,
                         columns->header->fields[columns->closed]);
        return TRUE;
    }
    if (columns->reverse_cost >= 0)
        return read_both_ways(reading, row, columns, error);
    if (columns->direction < 0)
        return reading_add_edge(reading, from, to, EDGE_UNSTATED, cost, row->line, error);

    const char *cell = row_field(row, columns->direction);
    Way way = column_read_way(columns->direction_role, cell);
    if (*cell == '\0' && reading->stated_edges != NULL)
        return reading_add_edge(reading, from, to, EDGE_UNSTATED, cost, row->line, error);
    if (*cell == '\0' && columns->direction_role != COLUMN_TWO_WAY) {
        way = WAY_BOTH;
        read_report_warn(reading->report,
                         _("Line %u: the edge has no direction, and was read as two-way"),
                         row->line);
    }
    if (way == WAY_UNKNOWN)
        return refuse_line(row->line, error,
                           _("“%s” is not a direction; write “directed” or “undirected”"),
                           refusal_excerpt(cell).text);
    return reading_add_edge(reading, way == WAY_BACKWARD ? to : from,
                            way == WAY_BACKWARD ? from : to,
                            way == WAY_BOTH ? EDGE_TWO_WAY : EDGE_ONE_WAY, cost, row->line, error);
}

/* Rows such as "S A B" have no costs; they may be an adjacency list without its colons. */
static gboolean check_third_column(const GPtrArray *rows, GError **error)
{
    const Row *long_row = NULL;
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = rows->pdata[i];
        if (row->count > 2 && row_has_number(row))
            return TRUE;
        long_row = long_row == NULL && row->count > 2 ? row : long_row;
    }
    return long_row == NULL ||
           refuse_line(long_row->line, error,
                       _("“%s” has more than two names. Write a name with spaces in quotes, or a "
                         "node’s neighbours as “A: B, C”."),
                       refusal_excerpt(long_row->text).text);
}

static gboolean read_rows(GraphReading *reading, const Row *header, const GPtrArray *rows,
                          gboolean *has_costs, GError **error)
{
    EdgeColumns columns = {0};
    if (header == NULL)
        columns = columns_without_header(rows);
    else if (!read_header(reading, header, rows, &columns, error))
        return FALSE;
    if (header == NULL && columns.cost >= 0) {
        reading->costs_from = _("the third column");
        if (!check_third_column(rows, error))
            return FALSE;
    }

    for (guint i = 0; i < rows->len; i++)
        if (!read_row(reading, rows->pdata[i], &columns, error))
            return FALSE;
    *has_costs = columns.cost >= 0;
    return TRUE;
}

gboolean edge_tables_read(GraphReading *reading, const Tables *tables, GError **error)
{
    guint lines[2] = {0}; /* Of the first edge without a cost, and the first with one. */
    for (guint i = 0; i < tables->tables->len;) {
        /* Tables under the same header have the same columns. */
        g_autoptr(GPtrArray) rows = g_ptr_array_new();
        const Row *header = table_at(tables, i)->header;
        for (; i < tables->tables->len; i++) {
            const Table *table = table_at(tables, i);
            if (table->kind != TABLE_EDGES)
                continue;
            if (rows->len > 0 && table->header != header)
                break;
            if (table->after_end)
                return refuse_line(table->rows->line, error, _("“%s” comes after the end marker"),
                                   refusal_excerpt(table->rows->text).text);
            header = table->header;
            for (guint k = 0; k < table->count; k++)
                g_ptr_array_add(rows, &table->rows[k]);
        }
        gboolean has_costs = FALSE;
        if (rows->len > 0 && !read_rows(reading, header, rows, &has_costs, error))
            return FALSE;
        if (rows->len > 0 && lines[has_costs] == 0)
            lines[has_costs] = ((const Row *)rows->pdata[0])->line;
    }
    return lines[FALSE] == 0 || lines[TRUE] == 0 ||
           refuse_line(lines[FALSE], error, _("This edge has no cost, and others have one"));
}
