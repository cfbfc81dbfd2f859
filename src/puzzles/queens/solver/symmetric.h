/* Backtracking over the solutions that a rotation leaves unchanged. The board is empty and has 2 to
 * 32 rows. If the search ends early, the answers are incomplete. */
#pragma once

#include "search/search.h"

/* The values count quarter turns. */
typedef enum { QUARTER_TURN = 1, HALF_TURN = 2, FULL_TURN = 4 } Rotation;

guint64 queens_count_symmetric(Search *search, guint size, Rotation rotation);

/* Lists the first solution in the order of the rows, if there is one. */
void queens_list_first(Search *search, guint size);
