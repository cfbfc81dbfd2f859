#include "export/table-picture.h"

#include "export/paragraph.h"

#include <math.h>

#define MOST_LINES_IN_A_ROW 12
#define PADDING 0.55 /* This and the next are in sizes of the text. */
#define LEAST_BAR_LENGTH 4
#define GRID_COLOUR 0x8a8a8aff
#define HEADING_COLOUR 0xebebebff

typedef struct {
    ColumnKind kind;
    double text_width; /* Of its widest cell under the heading. */
    double width;      /* It is the natural width until the table is laid out. */
} Column;

typedef struct {
    TableCell given;
    GStrv lines;
} Cell;

/* Some or all of the lines of one row of cells. */
typedef struct {
    guint first_cell;
    guint first_line;
    guint lines;
} Row;

struct TablePicture {
    TableStyle style;
    GArray *columns;
    GArray *cells; /* Row by row, starting with the heading. */
    GArray *rows;
};

static void clear_cell(void *data)
{
    Cell *cell = data;
    g_free((char *)cell->given.text);
    g_strfreev(cell->lines);
}

TablePicture *table_picture_new(TableStyle style)
{
    TablePicture *table = g_new(TablePicture, 1);
    *table = (TablePicture){style, g_array_new(FALSE, FALSE, sizeof(Column)),
                            g_array_new(FALSE, FALSE, sizeof(Cell)),
                            g_array_new(FALSE, FALSE, sizeof(Row))};
    g_array_set_clear_func(table->cells, clear_cell);
    return table;
}

void table_picture_free(TablePicture *table)
{
    g_array_unref(table->columns);
    g_array_unref(table->cells);
    g_array_unref(table->rows);
    g_free(table);
}

static Column *column_at(const TablePicture *table, guint index)
{
    return &g_array_index(table->columns, Column, index);
}

static double padding_of(const TablePicture *table)
{
    return round(PADDING * table->style.text_size);
}

static TextStyle style_of(const TablePicture *table, const TableCell *cell)
{
    return (TextStyle){table->style.text_size,
                       cell->is_dim ? light_palette.dim_text : light_palette.text,
                       .bold = cell->is_bold};
}

/* Returns the width of the cell's text. */
static double append_cell(TablePicture *table, TableCell cell)
{
    cell.text = g_strdup(cell.text != NULL ? cell.text : "");
    g_array_append_val(table->cells, ((Cell){cell, NULL}));
    return ceil(paragraph_width(cell.text, style_of(table, &cell))) + 1;
}

void table_picture_add_column(TablePicture *table, const char *title, ColumnKind kind,
                              double least_width)
{
    double width = append_cell(table, (TableCell){title, .is_bold = TRUE}) + 2 * padding_of(table);
    g_array_append_val(table->columns, ((Column){kind, .width = MAX(width, least_width)}));
}

void table_picture_add_cell(TablePicture *table, TableCell cell)
{
    Column *column = column_at(table, table->cells->len % table->columns->len);
    double width = append_cell(table, cell);
    double bar = column->kind == COLUMN_BARS ? LEAST_BAR_LENGTH * table->style.text_size : 0;
    column->text_width = MAX(column->text_width, width);
    column->width = MAX(column->width, width + bar + 2 * padding_of(table));
}

/* The table's width if no column may be wider than `most`. */
static double width_within(const TablePicture *table, double most)
{
    double width = 0;
    for (guint i = 0; i < table->columns->len; i++)
        width += MIN(column_at(table, i)->width, most);
    return width;
}

double table_picture_natural_width(const TablePicture *table)
{
    return width_within(table, INFINITY);
}

static gboolean takes_spare_width(const Column *column)
{
    return column->kind == COLUMN_WIDE || column->kind == COLUMN_BARS;
}

/* Only the widest columns give way. Spare width goes to all columns if none asks for it. */
static void fit_columns(TablePicture *table, double width)
{
    double most = width;
    while (width_within(table, most) > width)
        most--;
    double spare = width - width_within(table, most);
    guint takers = 0;

    for (guint i = 0; i < table->columns->len; i++)
        takers += takes_spare_width(column_at(table, i));
    for (guint i = 0; i < table->columns->len; i++) {
        Column *column = column_at(table, i);
        column->width = MIN(column->width, most);
        if (takers == 0 || takes_spare_width(column))
            column->width += spare / (takers > 0 ? takers : table->columns->len);
    }
}

void table_picture_lay_out(TablePicture *table, double width)
{
    fit_columns(table, width);
    for (guint first = 0; first < table->cells->len; first += table->columns->len) {
        guint lines = 0;
        for (guint i = 0; i < table->columns->len; i++) {
            Cell *cell = &g_array_index(table->cells, Cell, first + i);
            cell->lines = paragraph_break(cell->given.text,
                                          column_at(table, i)->width - 2 * padding_of(table),
                                          style_of(table, &cell->given));
            lines = MAX(lines, g_strv_length(cell->lines));
        }
        for (guint line = 0; line < lines; line += MOST_LINES_IN_A_ROW)
            g_array_append_val(table->rows,
                               ((Row){first, line, MIN(lines - line, MOST_LINES_IN_A_ROW)}));
    }
}

guint table_picture_rows(const TablePicture *table)
{
    return table->rows->len;
}

static double first_line_height(const TablePicture *table, guint row)
{
    /* Nobody writes in the heading, so it need not be as tall as a row of blanks. */
    return row == 0 ? MIN(table->style.row_height, 2 * table->style.text_size + 2)
                    : table->style.row_height;
}

double table_picture_row_height(const TablePicture *table, guint row)
{
    return first_line_height(table, row) + (g_array_index(table->rows, Row, row).lines - 1) *
                                               paragraph_line_height(table->style.text_size);
}

double table_picture_height(const TablePicture *table)
{
    double height = 0;
    for (guint row = 0; row < table->rows->len; row++)
        height += table_picture_row_height(table, row);
    return height;
}

static void draw_bar(cairo_t *cr, const TablePicture *table, const TableCell *cell, Rect area)
{
    double height = round(0.7 * table->style.text_size);
    Rect bar = {area.x, round(area.y + (area.height - height) / 2), MAX(2, area.width * cell->bar),
                height};
    fill_rounded(cr, bar, MIN(3, bar.width / 2),
                 cell->is_dim ? light_palette.line : light_palette.accent);
}

/* `area` is that of the cell's first line. */
static void draw_cell(cairo_t *cr, const TablePicture *table, const Row *row, guint index,
                      Rect area)
{
    const Column *column = column_at(table, index);
    const Cell *cell = &g_array_index(table->cells, Cell, row->first_cell + index);
    guint end = MIN(g_strv_length(cell->lines), row->first_line + row->lines);
    gboolean has_bar = column->kind == COLUMN_BARS && row->first_cell > 0;
    TextStyle style = style_of(table, &cell->given);
    double padding = padding_of(table);

    area = (Rect){area.x + padding, area.y, area.width - 2 * padding, area.height};
    if (has_bar) {
        double taken = column->text_width + padding;
        if (cell->given.bar > 0)
            draw_bar(cr, table, &cell->given,
                     (Rect){area.x + taken, area.y, area.width - taken, area.height});
        area.width = column->text_width;
    }
    if (has_bar || column->kind == COLUMN_NUMBERS)
        style.alignment = PANGO_ALIGN_RIGHT;
    for (guint line = row->first_line; line < end; line++) {
        paragraph_draw_line(cr, cell->lines[line], area, style);
        area.y += paragraph_line_height(style.size);
    }
}

void table_picture_draw_row(cairo_t *cr, const TablePicture *table, guint row, Point corner)
{
    Rect area = {corner.x, corner.y, width_within(table, INFINITY),
                 table_picture_row_height(table, row)};

    if (table->style.has_grid && row == 0)
        view_fill(cr, area, HEADING_COLOUR);
    if (!table->style.has_grid)
        view_fill(cr, (Rect){area.x, area.y + area.height - 1, area.width, row == 0 ? 2 : 1},
                  row == 0 ? light_palette.text : HEADING_COLOUR);
    for (guint i = 0; i < table->columns->len; i++) {
        area.width = column_at(table, i)->width;
        if (table->style.has_grid) {
            cairo_rectangle(cr, area.x, area.y, area.width, area.height);
            stroke_path(cr, 0.7, GRID_COLOUR);
        }
        draw_cell(cr, table, &g_array_index(table->rows, Row, row), i,
                  (Rect){area.x, area.y, area.width, first_line_height(table, row)});
        area.x += area.width;
    }
}

void table_picture_draw(cairo_t *cr, const TablePicture *table, Point corner)
{
    for (guint row = 0; row < table->rows->len; row++) {
        table_picture_draw_row(cr, table, row, corner);
        corner.y += table_picture_row_height(table, row);
    }
}
