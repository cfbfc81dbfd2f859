/* Amounts of water, as people type, paste or save them. */
#pragma once

#include "puzzles/jugs/rules.h"

typedef struct {
    guint count;   /* From 1 to MAX_JUGS. */
    Litres litres; /* ANY_AMOUNT for a question mark. */
} Amounts;

gboolean amounts_read(const char *text, gboolean allows_any, Amounts *amounts, GError **error);
char *amounts_format(Litres litres, guint count);
