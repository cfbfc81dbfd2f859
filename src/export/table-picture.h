/* A table to be drawn, on a slide or over several printed pages. Once it has been laid out, any
 * thread may draw it. */
#pragma once

#include "views/view-context.h"

typedef enum {
    COLUMN_TEXT,
    COLUMN_NUMBERS,
    COLUMN_WIDE, /* Text that takes the spare width. */
    COLUMN_BARS, /* Numbers with a bar after each, which take the spare width. */
} ColumnKind;

typedef struct {
    const char *text; /* It may be NULL, and may have ITEM_BREAK between its items. */
    gboolean is_bold;
    gboolean is_dim;
    double bar; /* From 0 to 1. */
} TableCell;

typedef struct {
    double text_size;
    double row_height; /* Of a row that has one line. */
    gboolean has_grid; /* Every cell has a border, for print. */
} TableStyle;

typedef struct TablePicture TablePicture;

TablePicture *table_picture_new(TableStyle style);
void table_picture_free(TablePicture *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TablePicture, table_picture_free)

/* Add all the columns, and then the cells row by row. The text is copied. */
void table_picture_add_column(TablePicture *table, const char *title, ColumnKind kind,
                              double least_width);
void table_picture_add_cell(TablePicture *table, TableCell cell);

/* The least width at which no cell wraps. */
double table_picture_natural_width(const TablePicture *table);

/* Call it once, after the last cell. A row that would be very tall becomes several rows, so that a
 * page can end within it. */
void table_picture_lay_out(TablePicture *table, double width);

/* Row 0 is the heading. */
guint table_picture_rows(const TablePicture *table);
double table_picture_row_height(const TablePicture *table, guint row);
double table_picture_height(const TablePicture *table);
void table_picture_draw_row(cairo_t *cr, const TablePicture *table, guint row, Point corner);
void table_picture_draw(cairo_t *cr, const TablePicture *table, Point corner);
