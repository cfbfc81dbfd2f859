/* Backtracking on bits, as the first step of a count by a faster method. */
#pragma once

#include "search/search.h"

/* Counts and lists solutions until the list is full, which for a count is after one. Returns TRUE
 * if it stopped for that reason. Otherwise the search has ended, and its result is final. */
gboolean queens_fill_list(const Problem *problem, const void *start, Search *search);

/* The columns of a row where a queen may stand in a solution that extends `state`. */
guint64 queens_open_columns(guint size, const guint8 *state, guint row);
