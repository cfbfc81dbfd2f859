/* The lines of a table, split into fields. */
#pragma once

#include "puzzles/graph/formats/formats.h"

typedef struct {
    guint line;
    const char *text;
    const char **fields;
    guint count;            /* At least 1. Empty fields at the end are left out. */
    char delimiter;         /* A space, tab, ";", "," or "|"; or ":" in a row such as "A: 5". */
    gboolean after_gap;     /* A blank line or a comment comes before it. */
    const char *comment;    /* The comment before it, or "". */
    const char *attributes; /* The "{…}" that ends it, which is not among the fields; or NULL. */
} Row;

typedef struct {
    GArray *rows;
    GArray *statements; /* Of Row, without fields: lines such as "h(A)=2" or "start=A". */
    GStringChunk *strings;
} Sheet;

Sheet sheet_of(const char *text);
void sheet_clear(Sheet *sheet);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheet, sheet_clear)

/* Call this once the graph has its nodes. */
gboolean sheet_read_statements(const Sheet *sheet, GraphReading *reading, GError **error);

static inline Row *row_at(const Sheet *sheet, guint index)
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
gboolean row_has_number(const Row *row);

/* Removes the empty fields from column `first` on, as when several tabs align a column. */
void row_close_gaps(Row *row, guint first);
