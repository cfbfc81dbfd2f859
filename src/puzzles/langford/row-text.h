/* A row of cards as text: each slot's card, with 0 for none. */
#pragma once

#include "puzzles/langford/rules.h"

gboolean spread_read(const char *text, Spread *spread, GError **error);

/* Cards that a search has put in one slot are joined by "+". */
char *langford_format(const Position *position);

/* The row, under a bracket for each pair. */
char *langford_format_board(const Position *position);
