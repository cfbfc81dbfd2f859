/* The small tables in which a puzzle's search keeps its books, for the Steps view. */
#pragma once

#include <glib.h>

typedef struct {
    int label;     /* What the entry is of: a row, a diagonal, a card. */
    guint value;   /* 0: it is free, or empty. */
    gboolean read; /* The move in hand looks it up. */
} LedgerEntry;

typedef struct {
    const char *title;    /* Translated. */
    gboolean shows_value; /* If not, an entry is only free or taken. */
    GArray *entries;
} Ledger;

/* `ledgers` is a GArray of Ledger. It returns the new one's entries, to be filled. */
static inline GArray *ledgers_add(GArray *ledgers, const char *title, gboolean shows_value)
{
    Ledger ledger = {title, shows_value, g_array_new(FALSE, FALSE, sizeof(LedgerEntry))};
    g_array_append_val(ledgers, ledger);
    return ledger.entries;
}
