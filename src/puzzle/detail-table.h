/* A puzzle's working tables, such as the columns that queens attack, for the Steps view. */
#pragma once

#include <glib.h>

typedef struct {
    int label;     /* The number of the row, diagonal or card that the entry is for. */
    guint value;   /* It is 0 if the entry is free or empty. */
    gboolean read; /* The current move looks this entry up. */
} DetailEntry;

typedef struct {
    const char *title;    /* Translated. */
    gboolean shows_value; /* Without it, an entry shows only as free or taken. */
    GArray *entries;
} DetailTable;

/* Adds a table to a GArray of DetailTable, and returns its entries for the caller to fill. */
static inline GArray *detail_tables_add(GArray *tables, const char *title, gboolean shows_value)
{
    DetailTable table = {title, shows_value, g_array_new(FALSE, FALSE, sizeof(DetailEntry))};
    g_array_append_val(tables, table);
    return table.entries;
}
