/* Rewrites a code literal as the plain rows that people type. */
#pragma once

#include "puzzle/text/literal.h"

/* Appends "1,2" for a list, "1,2 / 3,4" for a list of lists, and "A: 1" for an item with a key.
 * Anything else that it holds, such as a call, is refused. */
gboolean literal_append_rows(const Literal *literal, GString *text, GError **error);
