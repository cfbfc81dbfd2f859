/* Backtracking over the solutions that a rotation leaves unchanged. The board has 2 to 32 rows.
 * If the search ends early, the answers are incomplete. */
#pragma once

#include "search/search.h"

/* The values count quarter turns. */
typedef enum { QUARTER_TURN = 1, HALF_TURN = 2 } Rotation;

/* `given` has each row's column from 1, or 0 for none. */
guint64 queens_count_symmetric(Search *search, guint size, const guint8 *given, Rotation rotation);
