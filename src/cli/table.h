/* Text in columns, for a terminal. */
#pragma once

#include <glib.h>

typedef struct Table Table;

/* The first `word_columns` are set flush left, and the rest flush right. */
Table *table_new(guint columns, guint word_columns);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Takes the next cell, row by row. NULL is a dash. */
void table_add(Table *table, char *cell);
void table_print(const Table *table);
