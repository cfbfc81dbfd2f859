#include "puzzles/graph/formats/node-table.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/graph/formats/columns.h"

#include <glib/gi18n.h>

/* Each column is -1 if there is none. */
typedef struct {
    int name, h, x, y;
    gboolean is_geographic; /* Its y grows upwards. */
    guint width;
} NodeColumns;

static NodeColumns columns_without_header(const Table *table)
{
    if (table->rows->count <= 2)
        return (NodeColumns){0, 1, -1, -1, FALSE, 2};
    if (text_matches("(?i)\\blat(itude)?\\W+(lon|lng)|緯度\\W*経度", table->heading))
        return (NodeColumns){0, -1, 2, 1, TRUE, 3};
    return (NodeColumns){0, -1, 1, 2, text_matches("(?i)\\blat(itude)?\\b|緯度", table->heading),
                         3};
}

static NodeColumns columns_of(GraphReading *reading, const Row *header)
{
    NodeColumns columns = {MAX(header_find(header, COLUMN_NAME), 0),
                           header_find(header, COLUMN_H),
                           header_find(header, COLUMN_X),
                           header_find(header, COLUMN_Y),
                           FALSE,
                           header->count};
    if (columns.x < 0 || columns.y < 0) {
        columns.x = header_find(header, COLUMN_LONGITUDE);
        columns.y = header_find(header, COLUMN_LATITUDE);
        columns.is_geographic = TRUE;
    }
    if (columns.x < 0 || columns.y < 0)
        columns.x = columns.y = -1;
    for (int i = 0; i < (int)header->count; i++)
        if (i != columns.name && i != columns.h && i != columns.x && i != columns.y)
            reading_warn_of_column(reading, header->fields[i], i);
    return columns;
}

static gboolean read_place(GraphReading *reading, const Row *row, const NodeColumns *columns,
                           GError **error)
{
    Place place = {0};
    if (!graph_read_number(row_field(row, columns->x), reading->decimal, &place.x, error) ||
        !graph_read_number(row_field(row, columns->y), reading->decimal, &place.y, error))
        return refusal_add_line(row->line, error);
    place.y *= columns->is_geographic ? -1 : 1;
    return reading_set_place(reading, row_field(row, columns->name), place, row->line, error);
}

static gboolean read_row(GraphReading *reading, const Row *row, const NodeColumns *columns,
                         GError **error)
{
    const char *name = row_field(row, columns->name), *h = row_field(row, columns->h);
    if (row->count > columns->width)
        return refuse_line(row->line, error, _("There are %u fields, but the table has %u columns"),
                           row->count, columns->width);
    if (graph_find(reading->graph, name) == NO_NODE) {
        if (columns->x < 0)
            return refuse_line(row->line, error, _("“%s” has an h value, but is in no edge"), name);
        read_report_warn(reading->report, _("Line %u: “%s” is in no edge"), row->line, name);
    }
    return (*h == '\0' || reading_set_estimate(reading, name, h, row->line, error)) &&
           (columns->x < 0 || read_place(reading, row, columns, error));
}

static gboolean check_unused_columns(const Table *table, const NodeColumns *columns, GError **error)
{
    const Row *header = table->header;
    for (int i = 0; i < (int)header->count; i++) {
        if (i == columns->name || i == columns->h || i == columns->x || i == columns->y)
            continue;
        ColumnRole role = column_role(header->fields[i]);
        if (role == COLUMN_CLOSED || role == COLUMN_OPEN ||
            notation_end_word(header->fields[i]) != END_NONE)
            return refuse_column(header, i, error);
        for (guint k = 0; k < table->count; k++)
            if (!column_check_unused(header, i, &table->rows[k], error))
                return FALSE;
    }
    return TRUE;
}

gboolean node_table_read(GraphReading *reading, const Table *table, GError **error)
{
    NodeColumns columns =
        table->header != NULL ? columns_of(reading, table->header) : columns_without_header(table);
    if (table->header != NULL && !check_unused_columns(table, &columns, error))
        return FALSE;
    for (guint i = 0; i < table->count; i++)
        if (!read_row(reading, &table->rows[i], &columns, error))
            return FALSE;

    if (columns.h >= 0 && reading->estimates_from == NULL)
        reading->estimates_from =
            reading_printf(reading, _("the table at line %u"), table->rows->line);
    if (columns.x >= 0 && table->header == NULL)
        read_report_warn(reading->report,
                         _("Lines %u to %u were read as coordinates, which give only the layout"),
                         table->rows->line, table->rows[table->count - 1].line);
    return TRUE;
}
