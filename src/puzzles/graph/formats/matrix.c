/* Adjacency matrices, whose rows and columns may have labels. A cell is the cost of the edge from
 * its row to its column. */
#include "puzzle/text/text-scan.h"
#include "puzzles/graph/formats/columns.h"
#include "puzzles/graph/formats/decimal.h"
#include "puzzles/graph/formats/node-table.h"

#include <glib/gi18n.h>

#define LONGEST_PREAMBLE 6
#define WIDEST_EDGE 3 /* An edge list's rows have at most this many numbers. */

typedef enum { CELL_OTHER, CELL_NO_EDGE, CELL_ZERO, CELL_COST } CellKind;

typedef struct {
    const Row *header; /* The columns' labels, or NULL. */
    guint corner;      /* 1 if the header has a field before its labels. */
    guint margin;      /* 1 if each row begins with its label. */
    guint first;       /* The index of its first row of cells. */
    guint size;
} Matrix;

static CellKind cell_kind(const char *cell)
{
    double number = 0;
    if (*cell == '\0')
        return CELL_NO_EDGE;
    if (graph_is_number(cell) && graph_read_number(cell, DECIMAL_POINT, &number, NULL))
        return number == 0 ? CELL_ZERO : number == -1 ? CELL_NO_EDGE : CELL_COST;
    return text_matches("(?i)^(\\+?(inf|infinity|∞)|[-–—−.x×*_]|--|none|null|nil|nan|n/?a|なし)$",
                        cell)
               ? CELL_NO_EDGE
               : CELL_OTHER;
}

/* Whether the fields from `first` on are cells, allowing one fault in a long row. */
static gboolean has_cells(const Row *row, guint first)
{
    guint faults = 0;
    for (guint i = first; i < row->count && faults < 2; i++)
        faults += cell_kind(row->fields[i]) == CELL_OTHER;
    return faults == 0 || (faults == 1 && row->count - first > WIDEST_EDGE);
}

/* Blank cells at the end of a delimited row are not among its fields. */
static gboolean has_width(const Row *row, guint width)
{
    return row->count == width || (row->count < width && row->delimiter != ' ');
}

static char *label_of(const Row *row)
{
    gsize length = strlen(row->fields[0]);
    return g_strndup(row->fields[0], length - g_str_has_suffix(row->fields[0], ":"));
}

/* Finds labels both above and beside the cells. Most must agree, so that a typo gets a message. */
static gboolean find_labelled(const Sheet *sheet, guint index, guint corner, Matrix *matrix)
{
    const Row *header = row_at(sheet, index);
    guint size = header->count - corner, rows = MIN(size + 1, sheet->rows->len - index - 1);
    if (size < 2 || rows == 0 || !has_cells(header + 1, 1) ||
        (corner == 1 && graph_is_number(header->fields[0])))
        return FALSE;

    g_autoptr(GHashTable) labels = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = corner; i < header->count; i++)
        g_hash_table_add(labels, (char *)header->fields[i]);
    guint agreeing = 0, full = 0;
    gboolean has_number = FALSE;
    for (const Row *row = header + 1; row <= header + rows; row++) {
        g_autofree char *label = label_of(row);
        if (has_width(row, size + 1) && has_cells(row, 1) && g_hash_table_remove(labels, label)) {
            agreeing++;
            full += row->count == size + 1;
            has_number |= row_has_number(row);
        }
    }
    /* Without an empty corner, a few rows of an edge list or a table of h values can look alike. */
    gboolean has_empty_corner = *header->fields[0] == '\0';
    gboolean is_clear =
        has_empty_corner || (row_has_number(header) ? size > 2 && full == agreeing
                                                    : size > 2 || (full > 0 && index == 0));
    *matrix = (Matrix){header, corner, 1, index + 1, size};
    gboolean starts_with_label =
        !has_empty_corner && (full > 0 || !g_hash_table_contains(labels, header->fields[0]));
    return has_number && is_clear && 2 * agreeing > size && (corner == 1 || starts_with_label);
}

static gboolean has_empty_diagonal(const Sheet *sheet, const Matrix *matrix)
{
    for (guint i = 0; i < matrix->size && matrix->first + i < sheet->rows->len; i++) {
        const char *cell = row_field(row_at(sheet, matrix->first + i), (int)(matrix->margin + i));
        if (cell_kind(cell) != CELL_ZERO && cell_kind(cell) != CELL_NO_EDGE)
            return FALSE;
    }
    return TRUE;
}

/* Finds a square of cells with labels on at most one side. A large one may be a little uneven. */
static gboolean find_square(const Sheet *sheet, guint index, Matrix *matrix)
{
    const Row *first = row_at(sheet, index);
    guint margin = cell_kind(first->fields[0]) == CELL_OTHER, rows = 0, widest = 0, full = 0;
    for (; index + rows < sheet->rows->len && has_cells(first + rows, margin); rows++) {
        if (rows >= widest && rows > 1 && first[rows].count - margin < widest &&
            first[rows].after_gap)
            break;
        widest = MAX(widest, first[rows].count - margin);
    }
    for (guint i = 0; i < rows; i++)
        full += first[i].count - margin + 1 >= widest || first[i].delimiter != ' ';

    if (!row_has_number(first) || first->count == 1)
        return FALSE;

    /* If most rows are as wide as there are rows, any other is the faulty one. */
    guint square = 0;
    for (guint i = 0; i < rows; i++)
        square += first[i].count - margin == rows;
    guint size = 2 * square > rows ? rows : MIN(widest, MAX(rows, first->count - margin));
    *matrix = (Matrix){NULL, 0, margin, index, size};
    if (index > 0 && margin == 0 && first[-1].count == size && !row_has_number(first - 1))
        matrix->header = first - 1;

    gboolean is_empty = has_empty_diagonal(sheet, matrix);
    if (size < 2 || (margin > 0 && !is_empty))
        return FALSE;
    if (size > WIDEST_EDGE)
        return rows + 1 >= size && rows <= size + 2 && 2 * full > rows;
    if (size == WIDEST_EDGE && is_empty &&
        (margin > 0 ? rows >= size : matrix->header && rows == size))
        return TRUE;
    for (guint i = 0; i < rows; i++)
        if (!has_width(first + i, margin + size))
            return FALSE;
    return rows == size && index + rows == sheet->rows->len;
}

/* Titles such as "u,v,key,length" are not the names of nodes. */
static gboolean has_titles_of_edge_list(const Sheet *sheet, const Matrix *matrix)
{
    const Row *header = matrix->header;
    if (header == NULL || (header->delimiter == ' ' && has_empty_diagonal(sheet, matrix)))
        return FALSE;
    for (guint i = 0; i < header->count; i++)
        if (column_role(header->fields[i]) == COLUMN_COST ||
            (*header->fields[i] != '\0' && column_is_index(header->fields[i])))
            return TRUE;
    return FALSE;
}

static gboolean find_matrix(const Sheet *sheet, Matrix *matrix)
{
    for (guint i = 0; i < MIN(sheet->rows->len, LONGEST_PREAMBLE); i++) {
        const Row *row = row_at(sheet, i);
        if (row->attributes != NULL || header_is_of_edges(row) || header_is_of_nodes(row))
            return find_labelled(sheet, i, 1, matrix) && *row->fields[0] == '\0';
        if (find_labelled(sheet, i, 0, matrix) || find_labelled(sheet, i, 1, matrix))
            return TRUE;
        if (find_square(sheet, i, matrix))
            return !has_titles_of_edge_list(sheet, matrix);
        if (row->count > 1 && graph_is_number(row->fields[row->count - 1]) &&
            (row->count == WIDEST_EDGE || has_cells(row, 1)))
            return FALSE;
    }
    return FALSE;
}

/* A matrix is as wide as it is long, so text with many short lines need not be split to tell. */
static gboolean is_too_narrow(const char *text)
{
    gsize lines = 0, longest = 0;
    for (const char *at = text; *at != '\0'; at += *at == '\n') {
        gsize length = strcspn(at, "\n");
        longest = MAX(longest, length);
        lines += length > 0 && *at != '#';
        at += length;
    }
    return lines > 4 * (longest + LONGEST_PREAMBLE);
}

gboolean matrix_is(const char *text)
{
    if (is_too_narrow(text))
        return FALSE;
    g_auto(Sheet) sheet = sheet_of(text);
    return find_matrix(&sheet, &(Matrix){0});
}

static gboolean read_preamble(GraphReading *reading, const Sheet *sheet, const Matrix *matrix,
                              GError **error)
{
    for (guint i = 0; i < matrix->first - (matrix->header != NULL); i++) {
        const Row *row = row_at(sheet, i);
        if (!graph_is_number(row->fields[0])) {
            if (!reading_take_title(reading, row->text, row->line, error))
                return FALSE;
            continue;
        }
        if (row->count == 1 &&
            text_read_whole(row->fields[0], matrix->size, matrix->size, &(guint){0}))
            read_report_warn(reading->report,
                             _("Line %u was read as a count of the nodes or edges"), row->line);
        else
            return refuse_line(row->line, error,
                               _("“%s” is not part of the matrix, which has %u rows"),
                               refusal_excerpt(row->text).text, matrix->size);
    }
    return TRUE;
}

static gboolean check_shape(const Sheet *sheet, const Matrix *matrix, GError **error)
{
    for (guint i = 0; i < matrix->size; i++) {
        if (matrix->first + i == sheet->rows->len)
            return puzzle_refuse(error, _("The matrix has %u columns, but %u rows"), matrix->size,
                                 i);
        const Row *row = row_at(sheet, matrix->first + i);
        if (!has_width(row, matrix->margin + matrix->size))
            return refuse_line(row->line, error,
                               _("This row has %u cells, but the matrix has %u columns"),
                               row->count - matrix->margin, matrix->size);
    }
    return TRUE;
}

/* Adds the nodes in the order of the columns, so that a column's number is its node's id. */
static gboolean add_nodes(GraphReading *reading, const Sheet *sheet, const Matrix *matrix,
                          GError **error)
{
    for (guint i = 0; i < matrix->size; i++) {
        const Row *row = matrix->header != NULL ? matrix->header : row_at(sheet, matrix->first + i);
        g_autofree char *name = matrix->header != NULL ? g_strdup(row->fields[matrix->corner + i])
                                : matrix->margin > 0   ? label_of(row)
                                                       : g_strdup_printf("%u", i);
        NodeId node = reading_add_node(reading, name, row->line, error);
        if (node == NO_NODE)
            return FALSE;
        if (node != i)
            return refuse_line(row->line, error, _("“%s” is given twice"), name);
    }
    if (matrix->header == NULL && matrix->margin == 0)
        read_report_warn(reading->report,
                         _("The matrix has no labels, so its nodes are numbered from 0 to %u"),
                         matrix->size - 1);
    return TRUE;
}

/* Gives the node of each row. */
static gboolean match_rows(const Graph *graph, const Sheet *sheet, const Matrix *matrix,
                           NodeId *nodes, GError **error)
{
    gboolean has_row[GRAPH_MOST_NODES] = {0};
    for (guint i = 0; i < matrix->size; i++) {
        const Row *row = row_at(sheet, matrix->first + i);
        g_autofree char *label = label_of(row);
        nodes[i] = matrix->margin > 0 ? graph_find(graph, label) : (NodeId)i;
        if (nodes[i] == NO_NODE)
            return refuse_line(row->line, error, _("The matrix has no column “%s”"), label);
        if (has_row[nodes[i]])
            return refuse_line(row->line, error, _("“%s” is given twice"), label);
        has_row[nodes[i]] = TRUE;
    }
    return TRUE;
}

/* Settles the decimal mark, and whether 0 is a cost. It can be only if another mark means no edge.
 */
static gboolean settle_cells(GraphReading *reading, const Sheet *sheet, const Matrix *matrix,
                             const NodeId *nodes, gboolean *zero_is_cost, GError **error)
{
    const Interpretation meanings[] = {
        {_("0 Is No Edge"), "zero", "no-edge"},
        {_("0 Is a Cost"), "zero", "cost"},
        {0},
    };
    const char *chosen = settings_lookup(reading->settings, "zero"), *large = NULL;
    guint counts[CELL_COST + 1] = {0};
    DecimalClues clues = {0};

    for (guint i = 0; i < matrix->size; i++) {
        const Row *row = row_at(sheet, matrix->first + i);
        for (guint column = 0; column < matrix->size; column++) {
            const char *cell = row_field(row, (int)(matrix->margin + column));
            counts[cell_kind(cell)] += column != nodes[i];
            decimal_clues_add(&clues, cell, row->delimiter);
            large = strlen(cell) >= 3 && cell[strspn(cell, "9")] == '\0' ? cell : large;
        }
    }
    if (chosen == NULL && counts[CELL_ZERO] > 0 && counts[CELL_NO_EDGE] > 0)
        return refuse_ambiguous(error, meanings,
                                _("The matrix has another mark for no edge, so its 0 could mean no "
                                  "edge or a cost of 0"));
    if (large != NULL)
        read_report_warn(reading->report, _("%s was read as a cost; write inf for no edge"), large);
    *zero_is_cost = chosen != NULL && g_ascii_strcasecmp(chosen, "cost") == 0;
    return decimal_settle(reading, &clues, error);
}

/* A corner such as "to\from" names the rows and then the columns. */
static gboolean is_transposed(const Matrix *matrix)
{
    if (matrix->corner == 0)
        return FALSE;
    g_auto(GStrv) words = text_words("[\\s\\\\/／＼¥|↓→]++", matrix->header->fields[0]);
    return g_strv_length(words) == 2 && column_role(words[0]) == COLUMN_TO &&
           column_role(words[1]) == COLUMN_FROM;
}

/* A chart of distances leaves one half blank, or its upper half dashed, as it would repeat the
 * other. */
static gboolean is_half_filled(const Sheet *sheet, const Matrix *matrix, const NodeId *nodes)
{
    gboolean is_filled[2] = {FALSE, FALSE}, has_cost = FALSE;
    for (guint i = 0; i < matrix->size && !(is_filled[0] && is_filled[1]); i++) {
        for (guint column = 0; column < matrix->size; column++) {
            const char *cell =
                row_field(row_at(sheet, matrix->first + i), (int)(matrix->margin + column));
            gboolean is_above = column > nodes[i];
            if (column == nodes[i] || *cell == '\0' || (is_above && g_str_equal(cell, "-")))
                continue;
            is_filled[is_above] = TRUE;
            has_cost = has_cost || cell_kind(cell) == CELL_COST;
        }
    }
    return has_cost && is_filled[0] != is_filled[1];
}

static gboolean read_cells(GraphReading *reading, const Sheet *sheet, const Matrix *matrix,
                           GError **error)
{
    const Graph *graph = reading->graph;
    NodeId nodes[GRAPH_MOST_NODES] = {0};
    gboolean zero_is_cost = FALSE;
    if (!match_rows(graph, sheet, matrix, nodes, error) ||
        !settle_cells(reading, sheet, matrix, nodes, &zero_is_cost, error))
        return FALSE;
    if (reading_chosen_edges(reading) == NULL && is_half_filled(sheet, matrix, nodes))
        return refuse_unclear_direction(
            _("Only half of the matrix is filled in, so its edges could be one-way or two-way"),
            error);

    gboolean transposed = is_transposed(matrix);
    if (transposed)
        read_report_warn(reading->report,
                         _("Line %u: because of “%s”, each edge goes from its column to its row"),
                         matrix->header->line, matrix->header->fields[0]);
    for (guint i = 0; i < matrix->size; i++) {
        const Row *row = row_at(sheet, matrix->first + i);
        for (guint column = 0; column < matrix->size; column++) {
            const char *cell = row_field(row, (int)(matrix->margin + column));
            CellKind kind = cell_kind(cell);
            if (kind == CELL_NO_EDGE ||
                (kind == CELL_ZERO && (!zero_is_cost || column == nodes[i])))
                continue;
            const char *ends[] = {graph_name(graph, nodes[i]), graph_name(graph, (NodeId)column)};
            if (!reading_add_edge(reading, ends[transposed], ends[!transposed], EDGE_UNSTATED, cell,
                                  row->line, error))
                return FALSE;
        }
    }
    return reading_settle_direction(reading, PAIRS_ARE_NEIGHBOURS, error);
}

/* Below the matrix there may be an end marker, and a table of h values. */
static gboolean read_rest(GraphReading *reading, const Sheet *sheet, const Matrix *matrix,
                          GError **error)
{
    Table table = {.kind = TABLE_NODES, .heading = ""};
    for (guint i = matrix->first + matrix->size; i < sheet->rows->len; i++) {
        Row *row = row_at(sheet, i);
        if (table.count == 0 && header_is_of_nodes(row)) {
            table.header = row;
        } else if (!row_has_number(row) && (table.count == 0 || i + 1 == sheet->rows->len) &&
                   (row_is_end_marker(row) || heading_kind(row->text) == TABLE_NODES)) {
            continue;
        } else if (table.header != NULL ||
                   (row->count == 2 && graph_is_number(row->fields[1]) &&
                    graph_find(reading->graph, row->fields[0]) != NO_NODE)) {
            table.rows = table.count++ == 0 ? row : table.rows;
        } else {
            return refuse_line(row->line, error,
                               _("“%s” is not part of the matrix, which has %u rows"),
                               refusal_excerpt(row->text).text, matrix->size);
        }
    }
    return table.count == 0 || node_table_read(reading, &table, error);
}

/* Two or three columns of numbers could be an edge list too. */
static gboolean could_be_edges(const Sheet *sheet, const Matrix *matrix)
{
    if (matrix->margin > 0 || matrix->size > WIDEST_EDGE)
        return FALSE;
    if (!has_empty_diagonal(sheet, matrix))
        return TRUE;
    for (guint i = 0; i < matrix->size * matrix->size; i++)
        if (cell_kind(row_field(row_at(sheet, matrix->first + i / matrix->size),
                                (int)(i % matrix->size))) == CELL_NO_EDGE)
            return FALSE;
    return matrix->header == NULL;
}

gboolean matrix_read(GraphReading *reading, const char *text, GError **error)
{
    const Interpretation meanings[] = {
        {_("Adjacency Matrix"), "table", "matrix"},
        {_("Edge List"), "table", "edges"},
        {0},
    };
    g_auto(Sheet) sheet = sheet_of(text);
    const char *chosen = settings_lookup(reading->settings, "table");
    Matrix matrix = {0};
    find_matrix(&sheet, &matrix);

    gboolean is_edges =
        chosen != NULL ? g_ascii_strcasecmp(chosen, "edges") == 0 : could_be_edges(&sheet, &matrix);
    if (is_edges && chosen == NULL && has_empty_diagonal(&sheet, &matrix))
        return refuse_ambiguous(error, meanings,
                                _("These %u rows could be an adjacency matrix or a list of edges"),
                                matrix.size);
    if (is_edges) {
        reading->format = _("Edge list");
        return edge_list_read(reading, text, error);
    }
    reading->costs_from = _("its cells");
    if (!check_shape(&sheet, &matrix, error) || !read_preamble(reading, &sheet, &matrix, error) ||
        !add_nodes(reading, &sheet, &matrix, error) ||
        !read_cells(reading, &sheet, &matrix, error) ||
        !read_rest(reading, &sheet, &matrix, error) ||
        !sheet_read_statements(&sheet, reading, error))
        return FALSE;
    return TRUE;
}
