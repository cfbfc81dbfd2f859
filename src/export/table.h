/* Text in columns, for a terminal. */
#pragma once

#include <glib.h>

typedef struct Table Table;

/* The first `word_columns` are set flush left, and the rest flush right. */
Table *table_new(guint word_columns);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Adds a cell to the current row, and takes it. NULL prints as a dash. The titles of the first
 * row's cells make the heading. */
void table_add(Table *table, const char *title, char *cell);
void table_end_row(Table *table);
void table_print(const Table *table);
