/* The lines of an edge list, split into fields. */
#pragma once

#include <glib.h>

typedef struct {
    guint line;
    GStrv fields;
    guint count;        /* At least 1. */
    gboolean delimited; /* By something other than spaces. */
} Row;

typedef struct {
    GArray *rows;
    GString *statements; /* The lines in the short notation, such as "h(A)=2" or "start=A". */
} Sheet;

enum { FROM, TO, COST };

Sheet sheet_of(const char *text);
void sheet_clear(Sheet *sheet);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheet, sheet_clear)

static inline const Row *row_at(const Sheet *sheet, guint index)
{
    return &g_array_index(sheet->rows, Row, index);
}

/* Empty if the row has no such column, or `column` is -1. */
static inline const char *row_field(const Row *row, int column)
{
    return (guint)column < row->count ? row->fields[column] : "";
}

/* Whether it is two fields and a number. */
gboolean row_ends_in_cost(const Row *row);
