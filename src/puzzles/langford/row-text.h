/* A row of cards as text: each slot's card, with 0 for none. */
#pragma once

#include "puzzles/langford/rules.h"

gboolean spread_read(const char *text, Spread *spread, GError **error);

/* Cards that a search has put in one slot are joined by "+". */
char *spread_format(const Spread *spread);

/* The row, under a bracket for each pair. */
char *spread_draw(const Spread *spread);
