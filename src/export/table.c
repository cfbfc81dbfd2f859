#include "export/table.h"

#include <stdio.h>

#define GUTTER 3

static int width_of(const char *text)
{
    int width = 0;
    for (; *text != '\0'; text = g_utf8_next_char(text))
        width += g_unichar_iswide(g_utf8_get_char(text)) ? 2 : 1;
    return width;
}

Table *table_new(void)
{
    Table *table = g_new0(Table, 1);
    table->cells = g_ptr_array_new_with_free_func(g_free);
    return table;
}

void table_free(Table *table)
{
    g_ptr_array_unref(table->cells);
    g_free(table);
}

void table_add(Table *table, const char *title, char *cell)
{
    if (!table->has_heading)
        g_ptr_array_insert(table->cells, (int)table->columns++, g_strdup(title));
    g_ptr_array_add(table->cells, cell != NULL ? cell : g_strdup("-"));
}

void table_end_row(Table *table)
{
    table->has_heading = TRUE;
}

void table_print(const Table *table, guint text_columns)
{
    g_autofree int *widths = g_new0(int, table->columns);
    for (guint i = 0; i < table->cells->len; i++)
        widths[i % table->columns] =
            MAX(widths[i % table->columns], width_of(table->cells->pdata[i]));
    for (guint i = 0; i < table->cells->len; i++) {
        const char *cell = table->cells->pdata[i];
        guint column = i % table->columns;
        int slack = widths[column] - width_of(cell);
        int before = column < text_columns ? 0 : slack;
        printf("%*s%s%*s", before + (column > 0 ? GUTTER : 0), "", cell, slack - before, "");
        if (column + 1 == table->columns)
            putchar('\n');
    }
}
