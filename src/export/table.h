/* Cells of text under a heading, to be printed in columns or written as CSV. */
#pragma once

#include <glib.h>

typedef struct {
    guint columns;
    gboolean has_heading; /* The first row has ended. */
    GPtrArray *cells;     /* Row by row, starting with the heading. */
} Table;

Table *table_new(void);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Adds a cell to the current row, and takes it. NULL adds a dash. The first row's titles make the
 * heading. */
void table_add(Table *table, const char *title, char *cell);
void table_end_row(Table *table);

/* Aligns the first `text_columns` to the left and the rest to the right.  */
void table_print(const Table *table, guint text_columns);
