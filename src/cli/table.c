#include "cli/table.h"

#include <stdio.h>

#define GUTTER 3

struct Table {
    guint columns;
    guint word_columns;
    GPtrArray *cells;
    int widths[];
};

static int width_of(const char *text)
{
    int width = 0;
    for (; *text != '\0'; text = g_utf8_next_char(text))
        width += g_unichar_iswide(g_utf8_get_char(text)) ? 2 : 1;
    return width;
}

Table *table_new(guint columns, guint word_columns)
{
    Table *table = g_malloc0(sizeof(Table) + columns * sizeof(int));
    table->columns = columns;
    table->word_columns = word_columns;
    table->cells = g_ptr_array_new_with_free_func(g_free);
    return table;
}

void table_free(Table *table)
{
    g_ptr_array_unref(table->cells);
    g_free(table);
}

void table_add(Table *table, char *cell)
{
    int *width = &table->widths[table->cells->len % table->columns];
    cell = cell != NULL ? cell : g_strdup("-");
    *width = MAX(*width, width_of(cell));
    g_ptr_array_add(table->cells, cell);
}

void table_print(const Table *table)
{
    for (guint i = 0; i < table->cells->len; i++) {
        const char *cell = table->cells->pdata[i];
        guint column = i % table->columns;
        int slack = table->widths[column] - width_of(cell);
        int before = column < table->word_columns ? 0 : slack;
        printf("%*s%s%*s", before + (column > 0 ? GUTTER : 0), "", cell, slack - before, "");
        if (column + 1 == table->columns)
            putchar('\n');
    }
}
