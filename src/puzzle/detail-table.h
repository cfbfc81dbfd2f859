/* The small tables in which a puzzle's search keeps its books, for the Steps view. */
#pragma once

#include <glib.h>

typedef struct {
    int label;     /* What the entry is of: a row, a diagonal, a card. */
    guint value;   /* 0: it is free, or empty. */
    gboolean read; /* The move in hand looks it up. */
} DetailEntry;

typedef struct {
    const char *title;    /* Translated. */
    gboolean shows_value; /* If not, an entry is only free or taken. */
    GArray *entries;
} DetailTable;

/* `ledgers` is a GArray of DetailTable. It returns the new one's entries, to be filled. */
static inline GArray *detail_tables_add(GArray *tables, const char *title, gboolean shows_value)
{
    DetailTable table = {title, shows_value, g_array_new(FALSE, FALSE, sizeof(DetailEntry))};
    g_array_append_val(tables, table);
    return table.entries;
}
