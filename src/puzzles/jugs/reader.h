/* Amounts of water, as people type, paste or save them. */
#pragma once

#include "puzzle/text/text-parts.h"
#include "puzzles/jugs/rules.h"

typedef struct {
    guint count;   /* From 1 to MAX_JUGS. */
    Litres litres; /* ANY_AMOUNT for "?", "x" or the like. */
} Amounts;

/* Splits text into a start, a goal and capacities, each of which amounts_read_part() reads.
 * `capacities` is the value that the command line or a document gives, or NULL. */
gboolean jugs_read_parts(const char *text, const char *capacities, TextParts *parts,
                         GError **error);
gboolean amounts_read_part(const char *text, gboolean allows_any, Amounts *amounts,
                           ReadReport *report, GError **error);

/* Reads text that holds one set of amounts and nothing else. */
gboolean amounts_read(const char *text, gboolean allows_any, Amounts *amounts, GError **error);
char *amounts_format(Litres litres, guint count);
