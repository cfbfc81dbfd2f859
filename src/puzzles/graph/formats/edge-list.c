/* Edge lists: a row of "from to" or "from to cost" on each line. There may also be a title, counts,
 * headers, an end marker, and tables of h values or coordinates. */
#include "puzzle/text/text-scan.h"
#include "puzzles/graph/formats/attributes.h"
#include "puzzles/graph/formats/columns.h"
#include "puzzles/graph/formats/decimal.h"
#include "puzzles/graph/formats/edge-table.h"
#include "puzzles/graph/formats/node-table.h"

#include <glib/gi18n.h>

#define HEADER_ROWS 6

/* Counts the fields that are not numbers and match the pattern. */
static guint count_matches(const Row *row, const char *pattern)
{
    guint count = 0;
    for (guint i = 0; i < row->count; i++) {
        const char *field = row->fields[i];
        gboolean is_plain = g_str_is_ascii(field) && strpbrk(field, "-<>=(:") == NULL;
        count += !is_plain && text_matches(pattern, field) && !graph_is_number(field);
    }
    return count;
}

/* Gives 1 for a row of an edge list, -1 for a line of the short notation, and otherwise 0. */
static int vote(const Row *row, gboolean is_alone)
{
    /* A graph is written back as one line of the notation, whose names can hold any delimiter. */
    if (is_alone && text_matches(row->delimiter == '|' ? "[->(]" : "[->(]\"|\"[->)]", row->text))
        return -1;
    if (row->attributes != NULL)
        return row->count > 1;
    if (count_matches(row, NOTATION_DASH "|" NOTATION_ARROW "|[=(]|:(\\d|$)") == 0)
        return row->count > 1 && row->delimiter != ':';
    if (row->delimiter != ' ' && row_ends_in_cost(row))
        return count_matches(row, NOTATION_ARROW "|=") == 0 ? 1 : -1;
    if (count_matches(row, NOTATION_ARROW "|[=(:]|^" NOTATION_DASH "|" NOTATION_DASH "$") > 0)
        return -1;

    /* Its dashes are inside words. The notation has no plain name beside an edge. */
    Row ends = {.fields = row->fields, .count = MIN(row->count, 2)};
    gboolean has_plain_name =
        row->count > 1 && count_matches(&ends, NOTATION_DASH) < 2 && !row_has_number(&ends);
    return !is_alone && (has_plain_name || row_ends_in_cost(row)) ? 1 : -1;
}

gboolean edge_list_is(const char *text)
{
    g_auto(Sheet) sheet = sheet_of(text);
    int votes = 0;
    for (guint i = 0; i < sheet.rows->len; i++) {
        const Row *row = row_at(&sheet, i);
        if (i < HEADER_ROWS && i + 1 < sheet.rows->len && row[1].count > 1 &&
            row->delimiter == row[1].delimiter && row->delimiter != ' ' && header_is_of_edges(row))
            return TRUE;
        if (i >= HEADER_ROWS || !title_is_direction(row->text))
            votes += vote(row, sheet.rows->len == 1);
    }
    return votes > 0;
}

/* Prose and unknown formats have no row that could be an edge. */
static gboolean check_is_list(const Sheet *sheet, GError **error)
{
    guint fitting = 0;
    for (guint i = 0; i < sheet->rows->len; i++) {
        const Row *row = row_at(sheet, i);
        fitting += row->count <= 2 || graph_is_number(row->fields[2]) ||
                   graph_is_number(row->fields[row->count - 1]) || row->attributes != NULL ||
                   column_read_way(COLUMN_OTHER, row->fields[2]) != WAY_UNKNOWN;
        if (i < HEADER_ROWS && header_is_of_edges(row))
            return TRUE;
    }
    return fitting > 0 || sheet->rows->len == 0 ||
           refuse_unknown_form(row_at(sheet, 0)->text, row_at(sheet, 0)->line, error);
}

static gboolean settle_decimal(GraphReading *reading, const Tables *tables, GError **error)
{
    DecimalClues clues = {0};
    for (guint i = 0; i < tables->tables->len; i++) {
        const Table *table = table_at(tables, i);
        guint first = table->header != NULL ? 0 : table->kind == TABLE_EDGES ? 2 : 1;
        for (const Row *row = table->rows; row < table->rows + table->count; row++)
            for (guint field = first; field < row->count && row->attributes == NULL; field++)
                decimal_clues_add(&clues, row->fields[field], row->delimiter);
    }
    return decimal_settle(reading, &clues, error);
}

static gboolean read_other_row(GraphReading *reading, const Row *row, GError **error)
{
    if (row->count == 1) {
        reading_warn_of_lone_node(reading, row->fields[0], row->line);
        return TRUE;
    }
    gboolean is_start = notation_end_word(row->fields[0]) == END_START;
    for (guint i = 1; i < row->count; i++)
        if (!(is_start ? reading_set_start : reading_add_goal)(reading, row->fields[i], row->line,
                                                               error))
            return FALSE;
    return TRUE;
}

static gboolean check_counts(GraphReading *reading, const Tables *tables, guint rows,
                             GError **error)
{
    guint nodes = reading->graph->nodes->len, line = tables->counts_line;
    const guint *counts = tables->counts;
    if (tables->count_total == 0)
        return TRUE;

    gboolean fits =
        tables->count_total == 1
            ? counts[0] == rows || counts[0] >= nodes
            : counts[0] >= nodes && (counts[1] == rows || counts[1] == reading->graph->edges->len);
    if (!fits)
        return refuse_line(line, error,
                           _("This seems to count the nodes or edges, but there are %u nodes and "
                             "%u edges"),
                           nodes, rows);
    read_report_warn(reading->report, _("Line %u was read as a count of the nodes or edges"), line);
    return TRUE;
}

/* Warns of a name that may be an edge in the short notation, or a start or goal without its "=". */
static void warn_of_odd_names(GraphReading *reading)
{
    const Graph *graph = reading->graph;
    for (guint node = 0; node < graph->nodes->len; node++) {
        const char *name = graph_node(graph, node)->name;
        g_auto(GStrv) parts = notation_needs_quotes(name)
                                  ? text_words(NOTATION_DASH "|" NOTATION_ARROW "|:", name)
                                  : NULL;
        if (parts != NULL && g_strv_length(parts) > 1 && graph_find(graph, parts[0]) != NO_NODE &&
            (graph_find(graph, parts[1]) != NO_NODE || graph_is_number(parts[1])))
            read_report_warn(reading->report, _("“%s” was read as the name of one node"), name);
    }
    if (reading->costs_from == NULL && graph_find(graph, "start") != NO_NODE &&
        graph_find(graph, "goal") != NO_NODE)
        read_report_warn(reading->report,
                         _("“start” and “goal” were read as nodes; to choose the ends, write "
                           "start=A and goal=B"));
}

gboolean edge_list_read(GraphReading *reading, const char *text, GError **error)
{
    g_auto(Sheet) sheet = sheet_of(text);
    g_auto(Tables) tables = {0};
    if (!header_name_ends(&sheet, reading, error) || !check_is_list(&sheet, error) ||
        !attributes_to_columns(&sheet, error) || !tables_find(&tables, &sheet, reading, error) ||
        !settle_decimal(reading, &tables, error) || !edge_tables_read(reading, &tables, error))
        return FALSE;

    guint rows = 0;
    for (guint i = 0; i < tables.tables->len; i++)
        rows += table_at(&tables, i)->kind == TABLE_EDGES ? table_at(&tables, i)->count : 0;
    if (rows == 0 && tables.tables->len > 0)
        return refuse_line(table_at(&tables, 0)->rows->line, error,
                           _("This looks like a table of coordinates or h values, and there are no "
                             "edges. If these are edges, put the header “from to” above them."));
    for (guint i = 0; i < tables.tables->len; i++)
        if (table_at(&tables, i)->kind == TABLE_NODES &&
            !node_table_read(reading, table_at(&tables, i), error))
            return FALSE;
    for (guint i = 0; i < tables.others->len; i++)
        if (!read_other_row(reading, tables.others->pdata[i], error))
            return FALSE;

    warn_of_odd_names(reading);
    if (!reading_settle_direction(reading, PAIRS_ARE_EDGES, error) ||
        !check_counts(reading, &tables, rows, error) ||
        !sheet_read_statements(&sheet, reading, error))
        return FALSE;
    return TRUE;
}
