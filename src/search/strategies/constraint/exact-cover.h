/* How a constraint problem is posed to the strategy "exact-cover". It chooses options so that each
 * required item is in exactly one, and any other item is in at most one. */
#pragma once

#include "search/constraints.h"

enum { MOST_ITEMS_OF_OPTION = 4 };

/* Items are small numbers of the problem's choosing. */
void exact_cover_require(ExactCover *cover, guint item);
void exact_cover_offer(ExactCover *cover, Move move, const guint *items, guint count);
